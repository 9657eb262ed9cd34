//! Tests that every door and usable thing of the shipped game answers the use key, from all round.

use glam::{IVec2, Vec2, Vec3};

use crate::formats::documents::{Document, load};
use crate::formats::load::{ContentSource, names_in};
use crate::world::level::{Level, Thing};
use crate::world::map::{BODY_RADIUS, STANDING_HEIGHT, Shape};
use crate::world::math::{Angle, Pose, cells_between};
use crate::world::physics::{Aim, Collider, CollisionWorld, REACH_CELLS, UseTarget, choose_target};
use crate::world::player::DEFAULT_EYE_HEIGHT;
use crate::world::story::{Flags, Origin};

/// A whole fraction of a cell, so that the player also stands on each line where two cells meet.
const SPACING_CELLS: f32 = 0.125;

fn target(thing: &Thing) -> UseTarget {
    UseTarget::new(thing.pose.position, thing.figure.as_ref()).with_yaw(thing.pose.angle)
}

/// Places around `thing` where a player can stand, no more than a body's height above or below its base.
fn standing_places(level: &Level, thing: &Thing, present: &[&Thing]) -> Vec<Vec3> {
    let (base, reach) = (thing.pose.position, target(thing).radius + REACH_CELLS);
    let solids = present.iter().filter(|other| other.solid).filter_map(|other| {
        let figure = other.figure.as_ref()?;
        let is_near =
            other.pose.position.truncate().distance(base.truncate()) < figure.radius() + reach + 1.0;
        is_near.then_some(Collider { figure, pose: other.pose, openness: 0.0 })
    });
    let world = CollisionWorld { grid: &level.grid, solids: solids.collect() };
    let node = |point: Vec2| -> IVec2 { (point / SPACING_CELLS).as_ivec2() };
    let points = cells_between(node(base.truncate() - reach), node(base.truncate() + reach));
    let places = points
        .map(|node| node.as_vec2() * SPACING_CELLS)
        .map(|point| point.extend(world.contacts(point, BODY_RADIUS).floor_and_ceiling(base.z + 0.3).0));
    places
        .filter(|&feet| (feet.z - base.z).abs() < 0.9 && world.has_room(feet, BODY_RADIUS, STANDING_HEIGHT))
        .collect()
}

/// Ways to put the dot on the thing's middle and its very edges, low and high, with no block in between.
fn aims(level: &Level, thing: &Thing, feet: Vec3) -> Vec<Aim> {
    let Some(figure) = &thing.figure else { return Vec::new() };
    let eye = feet + Vec3::Z * DEFAULT_EYE_HEIGHT;
    let angle = match figure.shape {
        Shape::Sprite(_) => Angle::yaw_facing((feet - thing.pose.position).truncate()),
        _ => thing.pose.angle,
    };
    let parts = [-0.5, 0.0, 0.5].into_iter().flat_map(|across| [0.1, 0.5, 0.9].map(|up| (across, up)));
    let points = parts.map(|(across, up)| {
        Pose { angle, ..thing.pose }.carry(Vec3::new(across * figure.footprint.x, 0.0, up * figure.height))
    });
    let is_seen = |point: &Vec3| {
        (0..=400).map(|step| eye.lerp(*point, step as f32 / 400.0)).all(|at| {
            // A line that only grazes a corner does not count.
            [Vec2::ONE, Vec2::NEG_ONE, Vec2::ONE.perp(), -Vec2::ONE.perp()].iter().all(|&way| {
                level
                    .grid
                    .stack_under(at.truncate() + way * 0.005)
                    .is_some_and(|stack| !stack.is_solid_at(at.z))
            })
        })
    };
    let aims = points.filter(|point| point.distance(eye) < REACH_CELLS).filter(is_seen).map(|point| {
        let way = point - eye;
        let player = Pose { position: feet, angle: Angle::of(way.truncate()) };
        Aim {
            player,
            eye_height: DEFAULT_EYE_HEIGHT,
            pitch: way.z.atan2(way.truncate().length()).to_degrees(),
        }
    });
    aims.filter(|aim| aim.pitch.abs() <= 40.0).collect()
}

/// The first set of its condition's flags with which the thing is there.
fn flags_that_show(thing: &Thing) -> Flags {
    let named = thing.condition.flags();
    let subset = |bits: u32| {
        let chosen = named.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        chosen.map(|(_, flag)| flag.0.clone()).collect::<Flags>()
    };
    (0..1 << named.len()).map(subset).find(|flags| flags.allow(&thing.condition)).expect("it is never there")
}

#[test]
fn every_shipped_door_and_usable_thing_is_used_whenever_the_dot_is_on_it() {
    let (mut tried, mut failures) = (0, Vec::new());
    for name in names_in("levels") {
        let file = Origin::Shipped(format!("levels/{name}.ron").into());
        let Some(Document::Level(level)) = load(&file, &ContentSource::new(None)).1.document else {
            assert_eq!(name, "game", "it is not a level");
            continue;
        };
        let is_usable = |thing: &&Thing| thing.door.is_some() || !thing.interaction.actions.is_empty();
        for thing in level.things.iter().filter(is_usable) {
            let flags = flags_that_show(thing);
            let present: Vec<_> = level.things.iter().filter(|other| flags.allow(&other.condition)).collect();
            let rivals: Vec<_> = present
                .iter()
                .copied()
                .filter(is_usable)
                .map(|other| (std::ptr::eq(other, thing), target(other)))
                .collect();
            let doors: Vec<_> =
                present.iter().filter(|other| other.door.is_some()).map(|door| target(door)).collect();
            let places = standing_places(&level, thing, &present);
            let aims: Vec<_> = places.into_iter().flat_map(|feet| aims(&level, thing, feet)).collect();

            let missed = aims
                .iter()
                .filter(|&&aim| choose_target(aim, &level.grid, &[], [((), target(thing))]).is_none());
            let place = format!("{name} at {}", thing.pose.position);
            failures.extend(missed.take(1).map(|aim| format!("{place} is not used from {aim:?}")));
            let wins = aims
                .iter()
                .filter(|&&aim| choose_target(aim, &level.grid, &doors, rivals.clone()) == Some(true));
            let wins = wins.count();
            // Another thing may be in front, and the two leaves of a door share an edge.
            if wins * 3 <= aims.len() {
                failures.push(format!("{place} is chosen for only {wins} of {} aims", aims.len()));
            }
            tried += 1;
        }
    }
    assert!(tried > 60 && failures.is_empty(), "of {tried}: {failures:#?}");
}
