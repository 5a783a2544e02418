//! Runs a schedule's systems in a random order that its constraints allow. The engine can do this
//! only with its `debug` feature, which would put the name of every system into the game.

use crate::dice::Dice;
use bevy::{
    ecs::schedule::{
        FlattenedDependencies, NodeId, ScheduleBuildError, ScheduleBuildPass, ScheduleGraph,
        SystemKey, SystemSetKey, graph::DiGraph,
    },
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
};

#[derive(Debug)]
pub struct Shuffle(pub u64);

impl ScheduleBuildPass for Shuffle {
    type EdgeOptions = ();

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &indexmap::IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::empty()
    }

    fn build(
        &mut self,
        _: &mut World,
        _: &mut ScheduleGraph,
        mut systems: FlattenedDependencies,
    ) -> Result<(), ScheduleBuildError> {
        let (order, graph) = systems.toposort_and_graph().expect("no system waits for itself");
        let (mut dice, mut times) = (Dice::new(self.0), HashMap::<SystemKey, usize>::new());
        // Each starts at some time after all that it waits for.
        for &system in order {
            let time = times.get(&system).unwrap_or(&0) + (1 << dice.below(12));
            times.insert(system, time);
            for later in graph.neighbors(system) {
                times.entry(later).and_modify(|it| *it = time.max(*it)).or_insert(time);
            }
        }
        let mut order = order.to_vec();
        order.sort_by_key(|system| times[system]);
        order.array_windows().for_each(|&[first, second]| systems.add_edge(first, second));
        Ok(())
    }
}

#[test]
fn seeds_give_different_orders_that_keep_the_constraints() {
    #[derive(Resource, Default)]
    struct Ran(String);
    let note = |letter| move |mut ran: ResMut<Ran>| ran.0.push(letter);
    let order = |seed| {
        let (mut world, mut schedule) = (World::new(), Schedule::default());
        world.init_resource::<Ran>();
        schedule.add_systems(((note('a'), note('b')).chain(), note('c')));
        schedule.add_build_pass(Shuffle(seed)).run(&mut world);
        world.remove_resource::<Ran>().unwrap().0
    };
    let orders: std::collections::BTreeSet<_> = (0..40).map(order).collect();
    assert_eq!(Vec::from_iter(orders), ["abc", "acb", "cab"]);
}
