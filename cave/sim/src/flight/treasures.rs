use std::collections::VecDeque;

use super::event::FlightEvent;
use crate::{
    cave::Cave,
    terrain::{Life, Treasure, TreasureKind},
    vector::Vector,
};

/// The treasures within two views of the ship, and the rest of the regions they are in.
#[derive(Clone, Debug, Default)]
pub(super) struct Treasures {
    /// In order of x.
    pub nearby: VecDeque<Treasure>,
    /// How many of each have been taken.
    pub coins: u32,
    pub rings: u32,
    next_region: u64,
}

impl Treasures {
    /// Lays the treasures ahead of `x`, and forgets those far behind.
    pub fn keep_around(&mut self, cave: &Cave, x: f64) {
        let reach = 2.0 * cave.tuning().view().x;
        self.next_region = self.next_region.max(cave.region_number(x - reach));
        while self.next_region <= cave.region_number(x + reach) {
            self.nearby.extend(cave.plan(self.next_region).contents.treasures);
            self.next_region += 1;
        }
        while self.nearby.front().is_some_and(|treasure| treasure.position.x < x - reach) {
            self.nearby.pop_front();
        }
    }

    /// Ages the dying treasures, which all lie before `x` or just after it.
    pub fn age(&mut self, cave: &Cave, x: f64) {
        let last_x = x + greatest_reach(cave);
        for treasure in self.nearby.iter_mut().take_while(|each| each.position.x <= last_x) {
            treasure.life = treasure.life.aged(cave.values().coins.dying_time);
        }
    }

    /// Takes each treasure that the ship touches on its way from `from` to `to`.
    pub fn take(&mut self, cave: &Cave, from: Vector, to: Vector, events: &mut Vec<FlightEvent>) {
        let most = greatest_reach(cave);
        let near = self.nearby.iter_mut().skip_while(|each| each.position.x < from.x - most);
        for treasure in near.take_while(|each| each.position.x <= to.x + most) {
            let position = treasure.position;
            let (reach, count, event) = match treasure.kind {
                TreasureKind::Coin => {
                    (coin_reach(cave), &mut self.coins, FlightEvent::CoinTaken(position))
                }
                TreasureKind::Ring => {
                    (Treasure::RING_RADIUS, &mut self.rings, FlightEvent::RingTaken(position))
                }
            };
            if treasure.life == Life::Alive
                && (position - position.nearest_on(from, to)).length() <= reach
            {
                treasure.life = Life::Dying(0.0);
                events.push(event);
                *count += 1;
            }
        }
    }
}

fn coin_reach(cave: &Cave) -> f64 {
    cave.values().coins.radius + cave.tuning().hitbox_radius()
}

fn greatest_reach(cave: &Cave) -> f64 {
    coin_reach(cave).max(Treasure::RING_RADIUS)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{
        flight::{body::Body, collision::approach},
        survey::Survey,
        thrust::Thrust,
    };

    #[test]
    fn a_move_that_leaps_over_a_coin_takes_it_once() {
        let cave = Cave::classic(0.into());
        let coin = Treasure::new(TreasureKind::Coin, Vector::new(10.0, 0.0));
        let mut coins = Treasures { nearby: [coin].into(), ..Treasures::default() };
        let mut take = |y| {
            coins.take(&cave, Vector::new(0.0, y), Vector::new(20.0, y), &mut Vec::new());
            coins.coins
        };
        assert_eq!([take(1.5), take(1.3), take(0.0)], [0, 1, 1]);
    }

    /// Tries every way of pressing lift twelve times a second, keeping one ship for each cell of
    /// height and speed, and drops the ships that crash or miss a coin.
    #[test]
    fn lift_alone_can_take_every_coin_of_a_region() {
        for (seed, number) in (0..4_u32).flat_map(|seed| [0, 1, 12, 13, 14, 15].map(|n| (seed, n)))
        {
            let cave = Cave::classic(seed.into());
            let plan = cave.plan(number);
            let region = plan.region;
            let coins: Vec<_> = plan.contents.treasures.iter().map(|coin| coin.position).collect();
            let (tuning, mut survey) = (cave.values(), Survey::new(cave.clone()));
            let radius = tuning.ship.hitbox_radius;
            let speed = tuning.ship.cruise_speed.at(cave.difficulty(region.start));
            let start = Vector::new(region.start - 20.0, 0.0);
            let mut ships = vec![Body { position: start, velocity: Vector::new(speed, 0.0) }];
            while ships[0].position.x < region.end {
                let mut survivors = BTreeMap::new();
                for (ship, input) in
                    ships.iter().flat_map(|&s| [(s, Thrust::NONE), (s, Thrust::LIFT)])
                {
                    let (mut ship, from) = (ship, ship.position);
                    (0..10).for_each(|_| {
                        ship.fly(&tuning.ship, survey.medium(ship.position), input, u32::MAX)
                    });
                    let to = ship.position;
                    let mut passed = coins.iter().filter(|coin| (from.x..to.x).contains(&coin.x));
                    if passed.all(|&coin| {
                        (coin - coin.nearest_on(from, to)).length() < tuning.coins.radius + radius
                    }) && approach(&mut survey, &[], from, to, radius + 0.25).is_none()
                    {
                        survivors.insert(((to.y * 2.0) as i32, ship.velocity.y as i32), ship);
                    }
                }
                assert!(!survivors.is_empty(), "seed {seed}: no way past {:?}", ships[0].position);
                ships = survivors.into_values().collect();
            }
        }
    }
}
