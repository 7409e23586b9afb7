# How well the searching brains play.

# Each weapon has a seed of its own, so that one lucky set of starts does not count thirteen times.
expert() {
  local seed
  for seed in "${!weapons[@]}"; do
    sim 40 "$here/duel.yaml" --set "H+a=$(build "${weapons[seed]}")" --set H.brain=expert --seed $((seed + 1))
  done | table '
    [.[].outcomes.player.rate * 100] as $wins
    | (["Weapon", "Wins"] | head), (weapons | keys[] as $i | ["`\(.[$i])`", ($wins[$i] | round)] | row),
      (["Mean", "**\($wins | add / length | round)**"] | row)'
}

mirrors() {
  local actor scenario
  for actor in ${challengers//,/ } ranger guardsman rider; do
    [[ $actor = *_challenger ]] && scenario=adepts || scenario=rangers
    local mirror=("$here/$scenario.yaml" --set "H=$actor" --set "a={is: $actor, team: enemy}")
    sim 40 "${mirror[@]}"
    sim 40 "${mirror[@]}" --vary H.brain=chaser,tactician,expert
  done | table '
    (["Both are", "Its own brain", "`chaser`", "`tactician`", "`expert`"] | head),
    (range(0; length; 2) as $at | .[$at:$at + 2]
      | ["`\(.[0].settings[0][2:])`", (.[0], .[1].points[] | .outcomes.player.rate * 100 | round)] | row)'
}
