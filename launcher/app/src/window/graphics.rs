//! Starts the graphics adapter.
//!
//! Left to itself, Bevy panics where there is none, and tells wgpu nothing of the display, without
//! which OpenGL cannot draw to a window.

use std::sync::Arc;

use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{
    DeviceDescriptor, Features, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};

const NO_ADAPTER: &str = "no graphics adapter was found; install your graphics driver, or a \
                          software one (on Debian and Ubuntu: apt install libvulkan1 \
                          mesa-vulkan-drivers)";

/// The adapter, or what the player can do to have one.
pub fn start(display: &DisplayHandleWrapper) -> Result<RenderResources, String> {
    let display = Box::new(display.0.clone());
    let instance =
        wgpu::Instance::new(InstanceDescriptor::new_with_display_handle_from_env(display));
    let wanted = wanted_adapter(PowerPreference::from_env());
    let adapter = block_on(instance.request_adapter(&wanted)).map_err(|_| NO_ADAPTER)?;
    let info = adapter.get_info();
    // All that it offers, as Bevy takes, but for what is experimental or slow on a discrete card.
    let unwanted = Features::all_experimental_mask() | Features::MAPPABLE_PRIMARY_BUFFERS;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() - unwanted,
        required_limits: adapter.limits(),
        ..DeviceDescriptor::default()
    }))
    .map_err(|error| format!("the graphics adapter \"{}\" did not start: {error}", info.name))?;
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(info)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// No game here needs a laptop's second card, which costs battery, unless the player asks for it.
fn wanted_adapter(asked: Option<PowerPreference>) -> RequestAdapterOptions<'static, 'static> {
    let power_preference = asked.unwrap_or(PowerPreference::LowPower);
    RequestAdapterOptions { power_preference, ..RequestAdapterOptions::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_discrete_card_sleeps_unless_it_is_asked_for() {
        let high = PowerPreference::HighPerformance;
        assert_eq!(wanted_adapter(None).power_preference, PowerPreference::LowPower);
        assert_eq!(wanted_adapter(Some(high)).power_preference, high);
    }
}
