//! Chooses a desktop's graphics driver, in the engine's stead.
//!
//! The engine loads every driver there is, and does not tell OpenGL which display the window is on,
//! without which that cannot draw there.

use super::renderer;
use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};

/// With no driver, the app is left without a renderer.
pub fn plugin(app: &mut App) {
    let none = WgpuSettings { backends: None, ..default() };
    let driver = app.world().get_resource().and_then(Driver::best).and_then(Driver::open);
    app.add_plugins(renderer(driver.unwrap_or(none.into())));
}

struct Driver {
    instance: Instance,
    adapter: Adapter,
}

impl Driver {
    /// Vulkan, Metal or DirectX 12, unless only OpenGL has a card behind it.
    fn best(display: &DisplayHandleWrapper) -> Option<Self> {
        match Self::find(Backends::PRIMARY, display) {
            Some(software) if !software.has_a_card() => {
                Self::find(Backends::GL, display).filter(Self::has_a_card).or(Some(software))
            }
            modern => modern.or_else(|| Self::find(Backends::GL, display)),
        }
    }

    fn find(backends: Backends, display: &DisplayHandleWrapper) -> Option<Self> {
        let mut wishes =
            InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()));
        wishes.backends &= backends;
        // The game draws nothing indirectly, and checking that costs a shader at the start.
        wishes.flags -= wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL;
        let instance = Instance::new(wishes);
        let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            // With no preference, a software driver is taken if it happens to be listed first.
            power_preference:
                PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance),
            ..default()
        }));
        Some(Self { adapter: adapter.ok()?, instance })
    }

    fn has_a_card(&self) -> bool {
        self.adapter.get_info().device_type != DeviceType::Cpu
    }

    fn open(self) -> Option<RenderCreation> {
        let Self { instance, adapter } = self;
        debug!("{:?}", adapter.get_info());
        // As little as the page has, so that the engine prepares nothing for compute shaders.
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..default()
        }))
        .ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue::new(queue),
            RenderAdapterInfo::new(adapter.get_info()),
            RenderAdapter::new(adapter),
            RenderInstance::new(instance),
        ))
    }
}
