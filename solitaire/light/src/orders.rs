//! All that a player can ask for, whether by key, pad or button.

use bevy::prelude::GamepadButton as Pad;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use parlour_dark::DealNumber;
use parlour_host::{Action, Binding, icons};

const fn key(code: KeyCode) -> Binding {
    Binding::key(code)
}

const fn pad(button: Pad) -> Binding {
    Binding::pad(button)
}

/// Declares each order once, with its stored id, name, icon and default bindings.
macro_rules! orders {
    ($($order:ident $id:literal $name:literal $icon:ident [$($binding:expr),*] $($flag:ident)?;)+) => {
        /// Something that can be bound to a key.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Order {
            $($order,)+
        }

        impl Order {
            pub const ALL: &[Order] = &[$(Order::$order),+];

            pub const fn action(self) -> Action {
                match self {
                    $(Order::$order => const { Action::new($id, $name, &const { [$($binding),*] })$(.$flag())? },)+
                }
            }

            pub const fn icon(self) -> &'static str {
                match self {
                    $(Order::$order => icons::$icon,)+
                }
            }
        }
    };
}

orders! {
    Left "left" "Left" ARROW_LEFT [key(ArrowLeft), pad(Pad::DPadLeft)] repeating;
    Right "right" "Right" ARROW_RIGHT [key(ArrowRight), pad(Pad::DPadRight)] repeating;
    Up "up" "Up" ARROW_UP [key(ArrowUp), pad(Pad::DPadUp)] repeating;
    Down "down" "Down" ARROW_DOWN [key(ArrowDown), pad(Pad::DPadDown)] repeating;
    Next "next" "Next card or place" CARET_RIGHT [key(Tab), pad(Pad::RightTrigger)] repeating;
    Previous "previous" "Previous card or place" CARET_LEFT [key(Tab).shift(), pad(Pad::LeftTrigger)] repeating;
    Take "take" "Pick up or put down" HAND [key(Space), pad(Pad::South)];
    Send "send" "Send to the best place" PAPER_PLANE [key(Enter), pad(Pad::West)];
    PutBack "put-back" "Put back" X [key(Backspace), pad(Pad::East)];
    Draw "draw" "Tap the stock" STACK [key(KeyD), pad(Pad::North)];
    Peek "peek" "Peek (hold)" EYE [key(KeyP), Binding::mouse(MouseButton::Right), pad(Pad::LeftThumb)];
    Menu "menu" "Menu" LIST [key(KeyM), pad(Pad::RightThumb)];
    Undo "undo" "Undo" ARROW_U_UP_LEFT [key(KeyZ).ctrl(), key(KeyU), pad(Pad::LeftTrigger2)] repeating;
    Redo "redo" "Redo" ARROW_U_UP_RIGHT [key(KeyY).ctrl(), key(KeyZ).ctrl().shift(), pad(Pad::RightTrigger2)] repeating;
    Collect "collect" "Collect" TRAY_ARROW_UP [key(KeyC)];
    Hint "hint" "Hint" LIGHTBULB [key(KeyH)];
    Robot "robot" "Robot" ROBOT [key(KeyA)];
    Solve "solve" "Solve" MAGIC_WAND [key(KeyS).shift()];
    Rewind "rewind" "Rewind to winnable" REWIND [key(KeyW)];
    Bookmark "bookmark" "Bookmark" BOOKMARK_SIMPLE [key(KeyB)];
    ToBookmark "to-bookmark" "Go to bookmark" BOOKMARKS_SIMPLE [key(KeyB).shift()];
    NewDeal "new-deal" "New deal" PLUS [key(KeyN).ctrl(), key(F2)];
    Restart "restart" "Restart" ARROW_COUNTER_CLOCKWISE [key(KeyR).ctrl()];
    Daily "daily" "Daily deal" CALENDAR_BLANK [key(KeyT).ctrl()];
    ByNumber "by-number" "Deal by number" HASH [key(KeyG).ctrl()];
    CopyId "copy-id" "Copy game ID" COPY [key(KeyC).ctrl()];
    PasteId "paste-id" "Paste game ID" CLIPBOARD_TEXT [key(KeyV).ctrl()];
    Games "games" "Choose a game" SQUARES_FOUR [key(KeyG), key(KeyO).ctrl()];
    Favourite "favourite" "Favourite" STAR [key(KeyD).ctrl()];
    Rules "rules" "Rules" BOOK_OPEN [key(KeyR)];
    PageUp "page-up" "Rules: page up" CARET_DOUBLE_UP [key(KeyCode::PageUp)] repeating;
    PageDown "page-down" "Rules: page down" CARET_DOUBLE_DOWN [key(KeyCode::PageDown)] repeating;
    Preferences "preferences" "Preferences" GEAR [key(Comma).ctrl()];
}

impl Order {
    pub fn of(action: Action) -> Option<Order> {
        Order::ALL.iter().copied().find(|order| order.action() == action)
    }
}

/// What a button asks of the next frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Order(Order),
    /// An order that gives up the round, which the player has agreed to.
    Confirmed(Order),
    /// A variant's saved game, or one of its deals.
    Open(String, Option<DealNumber>),
    /// Any deal, rather than wait for a winnable one.
    DealAny,
}

impl Request {
    pub fn icon(&self) -> &'static str {
        match self {
            Request::Order(order) | Request::Confirmed(order) => order.icon(),
            Request::Open(..) | Request::DealAny => icons::SHUFFLE,
        }
    }
}

impl From<Order> for Request {
    fn from(order: Order) -> Request {
        Request::Order(order)
    }
}

/// The requests that are waiting.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(Vec<Request>);
