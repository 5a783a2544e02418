//! The window as a screen reader meets it: over AT-SPI, on buses of the test's own.

use crate::desktop::{Desktop, PATIENCE, Process};
use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

// AT-SPI's numbers for roles, and then for states.
const CANVAS: u32 = 6;
const DIALOG: u32 = 16;
const BUTTON: u32 = 43;
const RADIO: u32 = 44;
const STATUS: u32 = 54;
const TOGGLE: u32 = 62;
const ENTRY: u32 = 79;
const HEADING: u32 = 83;
const CHECKED: u32 = 4;
const FOCUSED: u32 = 12;
const PRESSED: u32 = 20;

const ROOT: &str = "/org/a11y/atspi/accessible/root";
const GET: &str = "org.freedesktop.DBus.Properties.Get string:org.a11y.atspi.Accessible";

#[derive(Debug)]
struct Node {
    /// Its program's name on the bus, and its path.
    object: String,
    role: u32,
    name: String,
}

struct Reader<'a> {
    desktop: &'a Desktop,
    address: String,
    _processes: [Process; 2],
}

/// The values of a reply, which come one to a line. None if the object has gone meanwhile.
fn call(desktop: &Desktop, bus: &str, object: &str, method: &str) -> Vec<String> {
    let arguments = format!("--bus={bus} --print-reply --dest={object} {method}");
    let reply = desktop.command("dbus-send", &arguments).output().expect("D-Bus is installed");
    let value = |line: &str| match line.split_once('"') {
        Some((_, text)) => Some(text.strip_suffix('"')?.to_owned()),
        None => Some(line.split_once("uint32 ")?.1.to_owned()),
    };
    String::from_utf8_lossy(&reply.stdout).lines().filter_map(value).collect()
}

impl<'a> Reader<'a> {
    /// AT-SPI's own bus is started by the session's, and ends with it.
    fn start(desktop: &'a Desktop) -> Self {
        let arguments = format!("--session --nofork --print-address --address={}", desktop.bus());
        let mut daemon = desktop.command("dbus-daemon", &arguments);
        daemon.env("GSETTINGS_BACKEND", "memory").stdout(Stdio::piped()).stderr(Stdio::null());
        let mut daemon = Process(daemon.spawn().expect("D-Bus is installed"));
        BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let launcher = "org.a11y.Bus /org/a11y/bus";
        let address = call(desktop, &desktop.bus(), launcher, "org.a11y.Bus.GetAddress").pop();
        let address = address.expect("AT-SPI is installed");
        let heard = fs::File::create(desktop.home.path().join("heard")).unwrap();
        let arguments = format!("--address {address} member=Announcement");
        let monitor = desktop.command("dbus-monitor", &arguments).stdout(heard).spawn().unwrap();
        Self { desktop, address, _processes: [Process(monitor), daemon] }
    }

    /// Only once the window has fallen asleep, which is the harder case.
    fn turn_on(&self) {
        let frames = || self.desktop.errors().lines().count();
        self.desktop.until(|| {
            let before = frames();
            std::thread::sleep(std::time::Duration::from_secs(2));
            before > 0 && frames() == before
        });
        let set = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled";
        let (bus, set) = (self.desktop.bus(), format!("{set} variant:boolean:true"));
        call(self.desktop, &bus, "org.a11y.Bus /org/a11y/bus", &set);
    }

    fn ask(&self, object: &str, method: &str) -> Vec<String> {
        call(self.desktop, &self.address, object, method)
    }

    fn under(&self, object: &str) -> Vec<Node> {
        let children = self.ask(object, "org.a11y.atspi.Accessible.GetChildren");
        let family = |[program, path]: &[String; 2]| {
            let object = format!("{program} {path}");
            let role = self.ask(&object, "org.a11y.atspi.Accessible.GetRole").concat();
            let name = self.ask(&object, &format!("{GET} string:Name")).concat();
            let below = self.under(&object);
            [Node { object, role: role.parse().unwrap_or(0), name }].into_iter().chain(below)
        };
        children.as_chunks().0.iter().flat_map(family).collect()
    }

    /// In reading order.
    fn tree(&self) -> Vec<Node> {
        self.under(&format!("org.a11y.atspi.Registry {ROOT}"))
    }

    #[track_caller]
    fn find(&self, role: u32, name: &str) -> Node {
        let mut found = None;
        self.desktop.until(|| {
            found = self.tree().into_iter().find(|node| (node.role, &*node.name) == (role, name));
            found.is_some()
        });
        found.unwrap()
    }

    fn is(&self, node: &Node, state: u32) -> bool {
        let states = self.ask(&node.object, "org.a11y.atspi.Accessible.GetState");
        states[0].parse::<u32>().unwrap() >> state & 1 == 1
    }

    fn press(&self, node: &Node) {
        self.ask(&node.object, "org.a11y.atspi.Action.DoAction int32:0");
    }

    #[track_caller]
    fn choose(&self, labels: &str) {
        for label in labels.split(" > ") {
            self.press(&self.find(BUTTON, label));
        }
    }

    #[track_caller]
    fn hears(&self, words: &str, times: usize) {
        let heard = || fs::read_to_string(self.desktop.home.path().join("heard")).unwrap();
        self.desktop.until(|| heard().matches(words).count() == times);
    }
}

#[test]
fn a_level_is_read_and_won_over_at_spi() {
    let desktop = Desktop { log: crate::LOG, ..Desktop::new() };
    let level = r##"Curling(name: "Corner", rows: ["S..#", "....", "..G."])"##;
    fs::write(desktop.home.path().join("level.ron"), level).unwrap();
    let reader = Reader::start(&desktop);
    let (_game, lines) = desktop.open("play level.ron");
    reader.turn_on();

    desktop.until(|| reader.is(&reader.find(CANVAS, "Board"), FOCUSED));
    reader.find(HEADING, "Corner");
    let undo = reader.find(BUTTON, "Undo");
    assert_eq!(reader.ask(&undo.object, &format!("{GET} string:Description")), ["unavailable"]);
    assert!(reader.tree().iter().all(|node| !node.name.is_empty() && node.name != "Par!"));
    for times in 1..=2 {
        reader.choose("Look around");
        reader.hears("Right: 2 squares of ice, then block.", times);
    }
    reader.choose("Explore the board > Explore down");
    reader.hears("Ice, row 2, column 1.", 1);
    reader.choose("Done > Throw right");
    reader.hears("the block at row 1, column 4 breaks. 9 throws left.", 1);
    reader.choose("Throw down");
    reader.hears("Par!", 1);
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "won in 2 throws");

    reader.choose("Menu");
    reader.find(DIALOG, "Paused");
    let tree = reader.tree();
    let names = tree.iter().skip_while(|it| it.role != HEADING).filter(|it| it.role != STATUS);
    let names: Vec<_> = names.map(|it| it.name.as_str()).collect();
    assert!(names.starts_with(&["Paused", "Resume"]) && !names.contains(&"Undo"), "{names:?}");

    reader.choose("Main menu > Endless");
    let switch = reader.find(TOGGLE, "Rock, water, snow and red stones");
    let was_on = reader.is(&switch, PRESSED);
    reader.press(&switch);
    desktop.until(|| reader.is(&switch, PRESSED) != was_on);

    reader.choose("Back > Open a code");
    let field = reader.find(ENTRY, "Open a code");
    desktop.keys("c u r l");
    let typed = || reader.ask(&field.object, "org.a11y.atspi.Text.GetText int32:0 int32:-1");
    desktop.until(|| typed() == ["curl"]);

    reader.choose("Cancel > Level editor");
    let [block, rock] = ["Block", "Rock"].map(|name| reader.find(RADIO, name));
    reader.press(&rock);
    desktop.until(|| reader.is(&rock, CHECKED) && !reader.is(&block, CHECKED));
}
