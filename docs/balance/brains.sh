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

# seconds RUNS ARGUMENTS...: the processor's time for one fight. The first 50 are watched, so they are left out.
seconds() {
  local TIMEFORMAT='%U + %S' few more
  few=$({ time RUNS='' sim 50 --threads 1 "${@:2}" >/dev/null; } 2>&1)
  more=$({ time RUNS='' sim $((50 + $1)) --threads 1 "${@:2}" >/dev/null; } 2>&1)
  jq --null-input "(($more) - ($few)) / $1"
}

# cost LABEL RUNS ARGUMENTS...
cost() {
  local own plain
  own=$(seconds "$2" "${@:3}" --set H.brain=tactician)
  plain=$(seconds $((5 * $2)) "${@:3}" --set H.brain=chaser)
  printf '| %s | %.1f × |\n' "$1" "$(jq --null-input "$own / $plain")"
}

costs() {
  local kit scenario singles=(doom smite mend rage venom call_wolf fireball invoke draw_bow poke)
  printf '| Fight | Cost |\n|---|---|\n'
  for scenario in weapons/{arena,cornered} themes/{unarmed,armed,open_field,swarm,single_boss,armored_foes}; do
    cost "\`$scenario\`" 50 "$scenario"
  done
  for kit in "" "${singles[@]}" "$(joined "${singles[@]:1}")" bleed_out,aid_foe,poke,rage,venom,call_wolf; do
    (cd tests/projects/arts && cost "\`[$kit]\`" 400 duel.yaml --set "H.abilities=[$kit]")
  done
  echo
}
