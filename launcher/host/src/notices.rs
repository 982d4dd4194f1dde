//! Short messages for the player.

use bevy::prelude::*;
use parlour_platform::notices::NoticeQueue;

/// Shows the player a message for a while, by [`info`](NoticeQueue::info) or
/// [`warn`](NoticeQueue::warn). It can be cloned and sent to another thread.
#[derive(Resource, Clone, Default, Deref)]
pub struct Notices(pub(crate) NoticeQueue);
