//! Where to stand to use each thing that starts a story event.

use glam::Vec3;

use super::lattice::NodeId;
use crate::world::math::{Angle, Pose, SpatialGrid};
use crate::world::physics::{Aim, REACH_CELLS, UseTarget, choose_target};
use crate::world::player::{DEFAULT_EYE_HEIGHT, STEEPEST_LOOK_DEGREES};
use crate::world::proof::rules::{FlagCounts, LevelRules, PATH_SPACING_CELLS, ThingId};

/// The points of a thing that are aimed at, until the use key picks it: each is so many of its radii
/// aside, and such a share of its height up. The last two are beside it, away from whatever is next to it.
const AIM_POINTS: [(f32, f32); 7] =
    [(0.0, 0.5), (0.0, 0.9), (0.0, 0.1), (0.5, 0.7), (-0.5, 0.7), (1.5, 0.5), (-1.5, 0.5)];

/// The ways to look at `target` from `feet` that are worth trying, the most natural first.
pub fn aims_at(target: UseTarget, feet: Vec3, eye_height: f32) -> impl Iterator<Item = Aim> {
    let way = (target.base - feet).truncate();
    AIM_POINTS.into_iter().map(move |(aside, up)| {
        let way = way + way.normalize_or_zero().perp() * aside * target.radius;
        let rise = target.base.z + target.height * up - feet.z - eye_height;
        let pitch = libm::atan2f(rise, way.length())
            .to_degrees()
            .clamp(-STEEPEST_LOOK_DEGREES, STEEPEST_LOOK_DEGREES);
        Aim { player: Pose { position: feet, angle: Angle::of(way) }, eye_height, pitch }
    })
}

#[derive(Clone, Debug)]
pub struct UseSpot {
    pub thing: ThingId,
    pub node: NodeId,
    /// The things that the use key picks instead, while they are there.
    rivals: Vec<ThingId>,
    /// How far the thing is from here.
    distance: f32,
}

impl UseSpot {
    pub fn is_available(&self, rules: &LevelRules, flags: &FlagCounts) -> bool {
        rules.is_active(self.thing, flags) && !self.rivals.iter().any(|&id| rules.takes_use_key(id, flags))
    }

    /// Whether this makes `other` needless: it has some of the same rivals, or all of them and is no further away.
    fn is_as_good_as(&self, other: &Self) -> bool {
        self.thing == other.thing
            && self.rivals.iter().all(|rival| other.rivals.contains(rival))
            && (self.rivals.len() < other.rivals.len() || self.distance <= other.distance)
    }
}

/// All that the use key can pick in a level. A thing that walks is listed at each point of its round.
pub struct UseTargets<'a> {
    rules: &'a LevelRules<'a>,
    targets: Vec<(ThingId, UseTarget)>,
    nearby: SpatialGrid<2>,
}

impl<'a> UseTargets<'a> {
    pub fn new(rules: &'a LevelRules<'a>) -> Self {
        let grid = &rules.level.grid;
        let (mut targets, mut nearby) = (Vec::new(), SpatialGrid::new(grid.size()));
        for (id, thing) in rules.things() {
            let positions = match &thing.route {
                _ if thing.door.is_none() && thing.interaction.actions.is_empty() => continue,
                _ if thing.moves.is_some() => continue,
                Some(_) if rules.script(id.into()).is_empty() => continue,
                Some(route) => route.path(thing.pose, grid, PATH_SPACING_CELLS).lap,
                None => vec![thing.pose.position],
            };
            for position in positions {
                let radius = thing.radius();
                nearby.put(targets.len(), position.truncate(), radius + REACH_CELLS);
                targets.push((id, rules.use_target(id, position)));
            }
        }
        Self { rules, targets, nearby }
    }

    /// Adds the spots at `node` to those of its region, and keeps only the best for each thing.
    pub fn add_spots(&self, node: NodeId, feet: Vec3, spots: &mut Vec<UseSpot>) {
        for (thing, target) in self.near(feet).filter(|(id, _)| !self.rules.script((*id).into()).is_empty()) {
            let way = (target.base - feet).truncate();
            let mut spot = UseSpot { thing, node, rivals: Vec::new(), distance: way.length() };
            if spots.iter().any(|known| known.is_as_good_as(&spot)) {
                continue;
            }
            let choices =
                aims_at(target, feet, DEFAULT_EYE_HEIGHT).filter_map(|aim| self.rivals(thing, target, aim));
            let Some(rivals) = choices.min_by_key(Vec::len) else { continue };
            spot.rivals = rivals;
            if !spots.iter().any(|known| known.is_as_good_as(&spot)) {
                spots.retain(|known| !spot.is_as_good_as(known));
                spots.push(spot);
            }
        }
    }

    fn near(&self, feet: Vec3) -> impl Iterator<Item = (ThingId, UseTarget)> {
        self.nearby.at(feet.truncate()).map(|index| self.targets[index])
    }

    /// The things that the use key prefers to `thing`, or `None` if it is out of reach with the doors shut.
    fn rivals(&self, thing: ThingId, target: UseTarget, aim: Aim) -> Option<Vec<ThingId>> {
        let near = || self.near(aim.player.position);
        let doors = near().filter(|(id, _)| self.rules.thing(*id).door.is_some());
        let doors: Vec<_> = doors.map(|(_, door)| door).collect();
        let choose = |targets: &[(ThingId, UseTarget)]| {
            choose_target(aim, &self.rules.level.grid, &doors, targets.iter().copied())
        };
        choose(&[(thing, target)])?;
        let wins = |&other: &(ThingId, UseTarget)| {
            // The game offers them in the order in which they were placed, which settles a tie.
            let mut pair = [(thing, target), other];
            pair.sort_by_key(|(id, _)| *id);
            self.rules.thing(other.0).route.is_none() && choose(&pair) != Some(thing)
        };
        Some(near().filter(wins).map(|(id, _)| id).collect())
    }
}
