use integer_blossom::min_weight_perfect_matching;

/// More than all the costs of any round together.
const FORBIDDEN: i64 = 1 << 44;

/// Pairs as many of `0..count` as can be, at the least total cost. `count` must be even. `cost` is
/// asked about each two, the lower first, and gives `None` for those who must not meet.
pub fn cheapest_pairs(
    count: usize,
    cost: impl Fn(usize, usize) -> Option<u32>,
) -> Vec<(usize, usize)> {
    let entry = |(one, other)| {
        if one < other { cost(one, other).map_or(FORBIDDEN, i64::from) } else { 0 }
    };
    let costs: Vec<_> = (0..count * count).map(|at| entry((at / count, at % count))).collect();
    let mates = min_weight_perfect_matching(&costs, count).into_iter().enumerate();
    mates.filter(|&(one, other)| one < other && costs[one * count + other] < FORBIDDEN).collect()
}
