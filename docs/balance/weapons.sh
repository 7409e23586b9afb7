# The thirteen weapons, played by `expert`.
weapons=(saber arming_sword longsword greatsword hand_axe stiletto mail_breaker spear halberd club mace maul reaper_blade)

# Two weapons are so heavy that a second hand is worth more than a shield.
build() {
  case $1 in
    greatsword | maul) echo "{grip: 2, equip: [$1]}" ;;
    *) echo "{equip: [$1, shield]}" ;;
  esac
}

builds() {
  local weapon all=()
  for weapon in "${weapons[@]}"; do all+=("$(build "$weapon")"); done
  joined "${all[@]}"
}

# Each pair has a seed of its own, so that one lucky set of starts does not count many times.
duels() {
  local one other
  for one in "${!weapons[@]}"; do
    for ((other = one + 1; other < ${#weapons[@]}; other++)); do
      sim 12 "$here/duel.yaml" --set "H=$(build "${weapons[one]}")" --set "a=$(build "${weapons[other]}")" \
        --set H.brain+a.brain=expert --seed $((one * 100 + other)) |
        jq --argjson sides "[$one, $other]" '{$sides, runs, wins: [.outcomes.player.count, .outcomes.enemy.count]}'
    done
  done | table '
    . as $pairs | (["Weapon", "Duels won", "Interval"] | head),
      (weapons | keys[] as $own | [$pairs[] | (.sides | index($own)) as $side | select($side) | [.wins[$side], .runs]]
        | transpose | map(add) as [$wins, $runs] | ($wins / $runs) as $rate
        | ["`\(weapons[$own])`", ($rate | percent), "±\(196 * ($rate * (1 - $rate) / $runs | sqrt) | round)"] | row)' |
    chart duels
}

groups() {
  local names=(rats ambush patrol knights skeletons lancers beetle ogres cell) name
  for name in "${names[@]}"; do
    sim 16 "$here/$name.yaml" --vary "H=$(builds)" --set H.brain=expert
  done | table '
    (["Weapon"] + ("'"${names[*]}"'" | split(" ") | map("`\(.)`")) | head),
      (map(.points | map(mean("damage/enemy")) | sort[2] as $third | map(if . <= $third then "**\(tenths)**" else tenths end))
        | transpose | keys[] as $i | ["`\(weapons[$i])`"] + .[$i] | row)'
}
