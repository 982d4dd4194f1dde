use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::PrimaryWindow,
};
use parlour_host::prelude::*;

use super::{
    backdrop::{self, BackdropLayer},
    columns,
    materials::{self, SpriteMaterial, TerrainMaterial, TerrainUniform},
    obstacles::ObstacleMesh,
    rock::{self, RockTile},
};
use crate::{
    colours::RegionColours,
    effects::{CaveEffects, SpriteBatch},
    id::{CAVE, CaveStep},
    play::ActiveSession,
    settings::{CaveQuality, CaveSettings},
    stage::CaveStage,
};

/// The rows of the texture of columns, which `cave_terrain.wgsl` lists.
const ROWS: usize = 5;

/// The shafts of light and the water's ripples repeat after this many metres of flight.
const PERIOD: f64 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(materials::plugin).init_resource::<RockTile>();
    app.remove_on_exit::<CaveScene>(CAVE);
    app.add_systems(OnEnter(CAVE.screen()), spawn);
    app.add_systems(Update, rock::bake_next_band.run_if(rock::is_wanted).before(CaveStep::Draw));
    app.add_systems(Update, (draw_terrain, draw_meshes).in_set(CaveStep::Draw));
}

#[derive(Resource)]
struct CaveScene {
    /// For the walls, and for the obstacles.
    materials: [Handle<TerrainMaterial>; 2],
    columns: Handle<Image>,
    obstacles: Handle<Mesh>,
    shows_obstacles: bool,
    sprites: Handle<Mesh>,
    layers: [BackdropLayer; 3],
}

fn spawn(
    mut commands: Commands,
    tile: Res<RockTile>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut terrains: ResMut<Assets<TerrainMaterial>>,
    mut sprite_materials: ResMut<Assets<SpriteMaterial>>,
) {
    let columns = images.add(column_texture(&[Vec4::ZERO; ROWS]));
    let materials = [false, true].map(|obstacles| {
        let (columns, rock_noise) = (columns.clone(), tile.image.clone());
        terrains.add(TerrainMaterial {
            uniform: default(),
            columns,
            rock_noise,
            detailed: true,
            obstacles,
        })
    });
    let obstacles = meshes.add(ObstacleMesh::default().into_mesh());
    let sprites = meshes.add(SpriteBatch::blank());
    // The meshes are in the window's own coordinates, so a transform only sets their order.
    let layer =
        |mesh, z| (Mesh2d(mesh), Transform::from_xyz(0.0, 0.0, z), NoFrustumCulling, CAVE.scoped());
    commands.spawn((
        layer(meshes.add(Rectangle::new(2.0, 2.0)), 0.0),
        MeshMaterial2d(materials[0].clone()),
    ));
    commands.spawn((layer(obstacles.clone(), 1.0), MeshMaterial2d(materials[1].clone())));
    commands.spawn((
        layer(sprites.clone(), 2.0),
        MeshMaterial2d(sprite_materials.add(SpriteMaterial {})),
    ));
    let layers = backdrop::layers();
    commands.insert_resource(CaveScene {
        materials,
        columns,
        obstacles,
        shows_obstacles: false,
        sprites,
        layers,
    });
}

fn column_texture(texels: &[Vec4]) -> Image {
    Image::new(
        Extent3d {
            width: (texels.len() / ROWS) as u32,
            height: ROWS as u32,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        bytemuck::cast_slice(texels).to_vec(),
        TextureFormat::Rgba32Float,
        RenderAssetUsages::default(),
    )
}

fn backdrop_rows(
    layers: &[BackdropLayer; 3],
    stage: &CaveStage,
    count: usize,
) -> (Vec<Vec4>, Vec<Vec4>) {
    let column = |column| {
        let x = ((column as f32 + 0.5) / count as f32 * 2.0 - 1.0) * stage.half_size.x;
        let [near, middle, far] = layers.each_ref().map(|layer| layer.at(stage, x));
        (columns::pair(near, middle), columns::pair(far, Vec2::ZERO))
    };
    (0..count).map(column).unzip()
}

fn draw_terrain(
    scene: Res<CaveScene>,
    session: Res<ActiveSession>,
    mut effects: ResMut<CaveEffects>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<CaveSettings>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut terrains: ResMut<Assets<TerrainMaterial>>,
) -> Result {
    let run = session.run();
    let stage = effects.stage(&window, run);
    // No GPU shows a window that is wider than its widest texture.
    let count = (window.physical_width() as usize).max(1);
    let (walls, contours) = columns::measure(&mut effects.survey, &stage, count);
    let (near_layers, far_layer) = backdrop_rows(&scene.layers, &stage, count);
    let surroundings = columns::surroundings(&mut effects.survey, &stage, count);
    let has_water = surroundings.iter().any(|column| column.x > -stage.half_size.y - 1.0);
    let has_dark = surroundings.iter().any(|column| column.y > 0.0);
    let rows: [_; ROWS] = [walls, contours, near_layers, far_layer, surroundings];
    images.insert(&scene.columns, column_texture(&rows.concat()))?;

    let colours = RegionColours::at(run.flight().cave(), run.camera().x);
    let backdrop_brightness = if preferences.high_contrast { 0.12 } else { 1.0 };
    let lip_pixels = columns::LIP_DEPTH * count as f32 / (stage.half_size.x * 2.0);
    let ripple = if effects.reduced_motion { 0.0 } else { effects.time % 60.0 };
    let uniform = TerrainUniform {
        haze_and_water: (colours.haze * backdrop_brightness).extend(has_water.into()),
        gloom_and_dark: (colours.gloom * backdrop_brightness).extend(has_dark.into()),
        stone_and_lamp: colours.stone.extend(effects.lamp()),
        crystal_and_flash: colours.crystal.extend(effects.flash()),
        lip_and_pixels: colours.lip.extend(lip_pixels),
        rock_mapping: rock::mapping(stage.centre),
        half_size_and_lamp: columns::pair(stage.half_size, stage.local(run.ship_of(&run.own))),
        columns_and_phases: Vec4::new(
            count as f32,
            (stage.centre.x / PERIOD).fract() as f32,
            ripple,
            0.0,
        ),
    };
    for handle in &scene.materials {
        let mut material = terrains.get_mut(handle).ok_or("the terrain's material is gone")?;
        material.detailed = settings.quality == CaveQuality::High;
        material.uniform = uniform.clone();
    }
    Ok(())
}

fn draw_meshes(
    mut scene: ResMut<CaveScene>,
    session: Res<ActiveSession>,
    mut effects: ResMut<CaveEffects>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<CaveSettings>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let run = session.run();
    let stage = effects.stage(&window, run);
    let obstacles = ObstacleMesh::of(&mut effects.survey, &stage, run.obstacle_x());
    if std::mem::replace(&mut scene.shows_obstacles, !obstacles.is_empty()) || !obstacles.is_empty()
    {
        meshes.insert(&scene.obstacles, obstacles.into_mesh())?;
    }
    let mut sprites = SpriteBatch::new(stage);
    effects.draw(run, settings.ship, settings.trail, &mut sprites);
    Ok(meshes.insert(&scene.sprites, sprites.into_mesh())?)
}
