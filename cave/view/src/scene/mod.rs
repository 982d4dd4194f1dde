//! Hands each frame's picture to the renderer, as one sheet of terrain and one mesh of sprites.

mod backdrop;
mod columns;
mod materials;
mod palette;
mod rock;

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::PrimaryWindow,
};
use parlour_cave_sim::{Cave, Survey};
use parlour_host::prelude::*;

pub use palette::{Palette, colour, region_name};

use self::materials::{SpriteMaterial, TerrainMaterial, TerrainUniform};
use crate::{
    CAVE, Step,
    effects::{Effects, Sprites},
    run::Run,
    settings::{CaveSettings, Quality},
    stage::Stage,
};

/// The widest one-dimensional texture that every desktop GPU takes.
const MOST_COLUMNS: usize = 8192;

/// The shafts of light repeat after this many metres of flight.
const SHAFT_PERIOD: f64 = 480.0;

pub fn plugin(app: &mut App) {
    rock::bake_in_background();
    app.add_plugins(materials::plugin);
    app.remove_on_exit::<Scene>(CAVE);
    app.add_systems(OnEnter(CAVE.screen()), spawn);
    app.add_systems(Update, (draw_terrain, draw_sprites).in_set(Step::Draw));
}

#[derive(Resource)]
struct Scene {
    terrain: Handle<TerrainMaterial>,
    sprites: Handle<Mesh>,
    layers: [backdrop::Layer; 3],
    survey: Option<Survey>,
}

impl Scene {
    fn survey(&mut self, cave: &Cave) -> &mut Survey {
        self.survey.take_if(|survey| survey.cave() != cave);
        self.survey.get_or_insert_with(|| Survey::new(cave.clone()))
    }
}

/// What the window shows of a run, shaken by its crash.
pub fn stage(window: &Window, run: &Run, effects: &Effects) -> Stage {
    Stage::new(window.size(), run.flight().cave().tuning().view(), run.camera() + effects.shake())
}

fn spawn(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut terrains: ResMut<Assets<TerrainMaterial>>,
    mut sprite_materials: ResMut<Assets<SpriteMaterial>>,
) {
    let [walls, contours, near_layers, far_layers] =
        [(); 4].map(|()| images.add(strip(&[Vec4::ZERO])));
    let terrain = terrains.add(TerrainMaterial {
        uniform: default(),
        walls,
        contours,
        near_layers,
        far_layers,
        rock_noise: images.add(rock::image()),
        detailed: true,
    });
    let sprites = meshes.add(Sprites::blank());
    // Both meshes are in the window's own coordinates, so the camera has no say in them.
    commands.spawn((
        Mesh2d(meshes.add(Rectangle::new(2.0, 2.0))),
        MeshMaterial2d(terrain.clone()),
        NoFrustumCulling,
        CAVE.scoped(),
    ));
    commands.spawn((
        Mesh2d(sprites.clone()),
        MeshMaterial2d(sprite_materials.add(SpriteMaterial {})),
        NoFrustumCulling,
        CAVE.scoped(),
    ));
    commands.insert_resource(Scene { terrain, sprites, layers: backdrop::layers(), survey: None });
}

/// A one-dimensional texture.
fn strip(texels: &[Vec4]) -> Image {
    Image::new(
        Extent3d { width: texels.len() as u32, height: 1, depth_or_array_layers: 1 },
        TextureDimension::D1,
        bytemuck::cast_slice(texels).to_vec(),
        TextureFormat::Rgba32Float,
        RenderAssetUsages::default(),
    )
}

fn draw_terrain(
    mut scene: ResMut<Scene>,
    run: Res<Run>,
    effects: Res<Effects>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<CaveSettings>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut terrains: ResMut<Assets<TerrainMaterial>>,
) -> Result {
    let (cave, stage) = (run.flight().cave(), stage(&window, &run, &effects));
    let mut material = terrains.get_mut(&scene.terrain).ok_or("the terrain's material is gone")?;

    let count = (window.physical_width() as usize).clamp(1, MOST_COLUMNS);
    let (walls, contours) = columns::measure(scene.survey(cave), &stage, count);
    let (near_layers, far_layers): (Vec<_>, Vec<_>) = (0..count)
        .map(|column| {
            let x = ((column as f32 + 0.5) / count as f32 * 2.0 - 1.0) * stage.half_size.x;
            let [near, middle, far] = scene.layers.each_ref().map(|layer| layer.at(&stage, x));
            (columns::pair(near, middle), columns::pair(far, Vec2::ZERO))
        })
        .unzip();
    images.insert(&material.walls, strip(&walls))?;
    images.insert(&material.contours, strip(&contours))?;
    images.insert(&material.near_layers, strip(&near_layers))?;
    images.insert(&material.far_layers, strip(&far_layers))?;

    let palette = Palette::at(cave, run.camera().x);
    let backdrop_brightness = if preferences.high_contrast { 0.12 } else { 1.0 };
    material.detailed = settings.quality == Quality::High;
    material.uniform = TerrainUniform {
        haze: palette.haze * backdrop_brightness,
        gloom: palette.gloom * backdrop_brightness,
        stone: palette.stone,
        crystal: palette.crystal,
        lip: palette.lip,
        lamp: stage.local(run.ship_of(&run.own)).extend(effects.lamp()),
        rock_mapping: rock::mapping(stage.centre),
        half_size: stage.half_size,
        columns: count as f32,
        lip_pixels: columns::LIP_DEPTH * count as f32 / (stage.half_size.x * 2.0),
        light_reach: columns::LIGHT_REACH,
        shaft_phase: (stage.centre.x / SHAFT_PERIOD).fract() as f32,
        flash: effects.flash(),
    };
    Ok(())
}

fn draw_sprites(
    mut scene: ResMut<Scene>,
    run: Res<Run>,
    effects: Res<Effects>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    let mut sprites = Sprites::new(stage(&window, &run, &effects));
    effects.draw(&run, scene.survey(run.flight().cave()), &mut sprites);
    Ok(meshes.insert(&scene.sprites, sprites.into_mesh())?)
}
