# The four themes, each played by its own brain.
challengers=unarmed_challenger,armed_challenger,ranged_challenger,energy_challenger

# Stats with all four attributes at one level.
level() { echo "{strength: $1, dexterity: $1, focus: $1, endurance: $1}"; }

# by_level RUNS SCENARIO LIMIT METRIC LEVELS...
by_level() {
  local packs level
  for packs in '' tuned; do
    for level in "${@:5}"; do
      sim "$1" "$here/$2.yaml" --limit "$3" --set "packs=[$packs]" --set "H.stats=$(level "$level")" --vary "H=$challengers" |
        jq --arg packs "${packs:-plain}" --arg level "$level" '[$packs, $level, (.points[].metrics["'"$4"'"].mean // 0)]'
    done
  done | table '
    (["Rules", "Level"] + themes + ["Best ÷ worst"] | head),
      (.[] | .[:2] + (.[2:] | map(tenths) + [max / min * 100 | round / 100]) | row)'
}

damage() { by_level 20 dummy 60s damage_per_second 0 25 50 100 400 | chart damage; }
waves() { by_level 10 dojo 15min waves 25 100 400; }

# What level 50 in one theme adds to its damage, with all attributes at 100.
mastery() {
  local packs theme
  for packs in '' tuned; do
    for theme in unarmed armed ranged energy; do
      sim 20 "$here/dummy.yaml" --limit 60s --set "packs=[$packs]" --set "H=${theme}_challenger" \
        --set "H.stats=$(level 100)" --vary "H.${theme}_mastery=0,50"
    done
  done | table '
    map(.points | map(mean("damage_per_second")) | .[1] / .[0] - 1 | percent)
    | (["Rules"] + themes | head), (["plain"] + .[:4] | row), (["tuned"] + .[4:] | row)'
}

arenas() {
  sim 50 themes/{corridors,open_field,swarm,single_boss,moving_targets,armored_foes} --vary "H=$challengers" | table '
    def cell: .outcomes.player.rate as $wins | if $wins == 0 then "loses"
      else (.metrics["damage/enemy"] | figure) + if $wins < 1 then ", wins \($wins | percent)" else "" end end;
    .[0] | (["Arena"] + themes | head), (rows(4)[] | ["`\(.[0].values[0])`", (.[] | cell)] | row)'
}
