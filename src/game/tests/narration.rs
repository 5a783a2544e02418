//! What a screen reader is given.

use super::*;
use crate::game::platform::Role;

impl Rig {
    /// What has been told since this was last asked, once all is still.
    fn told(&mut self) -> Vec<String> {
        self.rest();
        self.take_told()
    }

    fn take_told(&mut self) -> Vec<String> {
        let mut reading = self.app.world_mut().resource_mut::<Reading>();
        reading.told.drain(..).map(|(_, text)| text).collect()
    }

    fn focused(&self) -> (Role, &str) {
        let element = self.get::<Reading>().elements.iter().find(|it| it.focused).unwrap();
        (element.role, &element.name)
    }
}

#[test]
fn a_round_is_told_from_its_opening_to_its_result() {
    let mut rig = Rig::new(shared(Kind::Curling, "S..# .... ..G."));
    let opening = rig.told();
    assert!(
        opening[0] == "Shared" && opening[1].ends_with("10 throws left. Par is 2."),
        "{opening:?}"
    );
    assert_eq!(rig.focused(), (Role::Board, "Board"));
    assert_eq!(rig.keys("Up").told()[..2], ["The stone slides off the edge.", "Off the ice"]);
    assert!(rig.keys("z").told()[0].starts_with("The stone is at row 1, column 1"));
    // Each throw has its own count, however far behind the animation is.
    let told = rig.keys("Right Down").told();
    assert!(told[0].ends_with("breaks. 9 throws left."), "{told:?}");
    assert_eq!(told[1..4], ["The stone reaches the goal.", "3 of 3 stars", "Par!"]);
}

#[test]
fn a_refusal_and_a_hint_are_told_each_time() {
    let mut rig = Rig::new(shared(Kind::Curling, "#.S##G"));
    rig.told();
    let told = rig.keys("Right Right").told();
    assert!(told.len() == 2 && told.iter().all(|it| it.contains("run-up")), "{told:?}");
    assert_eq!(rig.keys("Left h").told()[1], "Par is still possible, in 3 more throws.");
    assert_eq!(rig.keys("Right").told()[1], "Par is still possible, in 2 more throws.");
}

#[test]
fn exploring_tells_squares_and_throws_nothing() {
    let mut rig = Rig::new(shared(Kind::Curling, ALL_SIX));
    rig.choose("Menu > Explore the board").told();
    assert_eq!(rig.focused(), (Role::Board, "Explore the board"));
    assert_eq!(
        rig.keys("Left Up Right").told(),
        ["The board ends there.", "Ice, row 4, column 1.", "Block, row 4, column 2."]
    );
    rig.drag([4.5, 1.5], [4.5, 1.5]).catch_up().check_says("Goal, row 2, column 5.");
    rig.click("Look around").check_says("Left: block, touching.");
    assert_eq!(rig.click("Done").keys("e Up Esc Right").throws(), "R");
    assert_eq!(rig.showing(), (Screen::Curling, 0));
}

#[test]
fn a_run_is_told_where_it_ends() {
    let mut rig = Rig::new(shared(Kind::Maze, "S... ###. G..."));
    rig.told();
    rig.press("d d d").until(|rig| !rig.get::<Reading>().told.is_empty());
    assert_eq!(rig.take_told(), ["Row 1, column 4. Open: down, left (walked)."]);
}

#[test]
fn a_switch_is_not_one_of_several_and_a_stepper_tells_its_value() {
    let mut rig = Rig::new(Opening::Menu);
    let role = |rig: &mut Rig, name: &str| {
        let control = rig.control(name);
        rig.get::<Reading>().elements.iter().find(|it| it.entity == control).unwrap().role
    };
    rig.choose("Mazes > Custom maze").told();
    assert_eq!(role(&mut rig, "Fog"), Role::Switch);
    assert_eq!(rig.focus_on("Style").keys("Right").told(), ["Style: Branching"]);
    assert_eq!(role(rig.choose("Back > Back > Level editor"), "Rock"), Role::Radio);
}
