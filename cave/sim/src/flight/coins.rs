use std::collections::VecDeque;

use super::{Event, Life};
use crate::{Cave, Vector, cave::Plan};

/// A coin near the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Coin {
    /// Its centre.
    pub position: Vector,
    /// Whether it is there to take, being taken, or gone.
    pub life: Life,
}

/// The coins within a view's width of the ship, and the rest of the regions they are in.
#[derive(Clone, Debug, Default)]
pub(super) struct Coins {
    /// In order of x.
    pub nearby: VecDeque<Coin>,
    next_region: u64,
}

impl Coins {
    /// Lays the coins ahead of `x`, and forgets those far behind.
    pub fn keep_around(&mut self, cave: &Cave, x: f64) {
        let reach = 2.0 * cave.tuning().view().x;
        while self.next_region <= cave.region_number(x + reach) {
            let coins = Plan::new(cave, self.next_region).coins;
            self.nearby
                .extend(coins.into_iter().map(|position| Coin { position, life: Life::Alive }));
            self.next_region += 1;
        }
        while self.nearby.front().is_some_and(|coin| coin.position.x < x - reach) {
            self.nearby.pop_front();
        }
    }

    /// Ages the dying coins, which all lie before `x` or just after it.
    pub fn age(&mut self, cave: &Cave, x: f64) {
        let tuning = &cave.values().coins;
        let last_x = x + tuning.radius + cave.tuning().hitbox_radius();
        for coin in self.nearby.iter_mut().take_while(|coin| coin.position.x <= last_x) {
            coin.life = coin.life.aged(tuning.dying_time);
        }
    }

    /// Takes each coin that the ship touches on its way from `from` to `to`, and counts them.
    pub fn take(&mut self, cave: &Cave, from: Vector, to: Vector, events: &mut Vec<Event>) -> u32 {
        let reach = cave.values().coins.radius + cave.tuning().hitbox_radius();
        let mut taken = 0;
        for coin in self.nearby.iter_mut().take_while(|coin| coin.position.x <= to.x + reach) {
            let position = coin.position;
            if position.x >= from.x - reach
                && coin.life == Life::Alive
                && (position - position.nearest_on(from, to)).length() <= reach
            {
                coin.life = Life::Dying(0.0);
                events.push(Event::CoinTaken(position));
                taken += 1;
            }
        }
        taken
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{Body, Input, Survey, flight::collision::approach};

    #[test]
    fn a_move_that_leaps_over_a_coin_takes_it_once() {
        let cave = Cave::new(0.into());
        let coin = Coin { position: Vector::new(10.0, 0.0), life: Life::Alive };
        let mut coins = Coins { nearby: [coin].into(), next_region: 0 };
        let mut take =
            |y| coins.take(&cave, Vector::new(0.0, y), Vector::new(20.0, y), &mut Vec::new());
        assert_eq!([take(1.5), take(1.3), take(0.0)], [0, 1, 0]);
    }

    /// Tries every way of pressing lift twelve times a second, keeping one ship for each cell of
    /// height and speed, and drops the ships that crash or miss a coin.
    #[test]
    fn lift_alone_can_take_every_coin_of_a_region() {
        for (seed, number) in (0..4_u32).flat_map(|seed| [0, 1, 12, 13, 14, 15].map(|n| (seed, n)))
        {
            let cave = Cave::new(seed.into());
            let Plan { region, coins, .. } = Plan::new(&cave, number);
            let (tuning, mut survey) = (cave.values(), Survey::new(cave.clone()));
            let radius = tuning.ship.hitbox_radius;
            let speed = tuning.ship.cruise_speed.at(cave.difficulty(region.start));
            let start = Vector::new(region.start - 20.0, 0.0);
            let mut ships = vec![Body { position: start, velocity: Vector::new(speed, 0.0) }];
            while ships[0].position.x < region.end {
                let mut survivors = BTreeMap::new();
                for (ship, input) in
                    ships.iter().flat_map(|&s| [(s, Input::NONE), (s, Input::LIFT)])
                {
                    let (mut ship, from) = (ship, ship.position);
                    (0..10).for_each(|_| ship.fly(tuning, input, u32::MAX));
                    let to = ship.position;
                    let mut passed = coins.iter().filter(|coin| (from.x..to.x).contains(&coin.x));
                    if passed.all(|&coin| {
                        (coin - coin.nearest_on(from, to)).length() < tuning.coins.radius + radius
                    }) && approach(&mut survey, from, to, radius + 0.25).is_none()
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
