//! Asking which letters the keyboard's layout has.

/// The letters where an American keyboard has D, S, A and W, if the system tells.
#[cfg(target_os = "linux")]
pub fn movement_letters() -> Option<String> {
    use x11rb::protocol::xproto::ConnectionExt;

    let (server, _) = x11rb::connect(None).ok()?;
    let letter = |keycode| {
        let mapping = server.get_keyboard_mapping(keycode, 1).ok()?.reply().ok()?;
        // Only in ASCII is a keysym sure to be the letter itself.
        char::from_u32(*mapping.keysyms.first()?).filter(char::is_ascii_graphic)
    };
    [40, 39, 38, 25].into_iter().map(letter).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn movement_letters() -> Option<String> {
    None
}
