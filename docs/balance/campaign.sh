# The masters, and what the campaign pays.

masters() {
  sim 20 "$here/spar.yaml" --limit 90s --vary H.brain=chaser,by_theme,expert --vary campaign.opened=1..5 | table '
    .[0] | (["Pupil", "Chen", "Aldric", "Hawk Eye", "Vera", "Kai"] | head),
      (rows(5)[] | ["`\(.[0].values[0])`", (.[] | mean("spars_won") | percent)] | row)'
}

hourly='def hourly($metric): mean($metric) / mean("tournament_seconds") * 3600;'

# The Forest Dojo in Unarmed, against each later environment in the theme that it teaches.
farming() {
  local level
  for level in 0 25 100; do
    sim 20 "$here/tournament.yaml" --limit 8min --set "H.stats=$(level $level)" --vary campaign.opened=1..5 |
      jq --arg level $level '. + {$level}'
  done | table "$hourly"'
    (["Level", "Forest Dojo", "Iron Fortress", "Wind Valley", "Crystal Spire", "Desert Temple"] | head),
      (.[] | [.level, (.points[] | [hourly("gold_won", "xp_won") / 1000 | tenths] | join(" / "))] | row)'
}

# The gold an hour after each number of hours with one foreman, and by the trapezoid rule all that he has added so far.
manager() {
  sim 20 "$here/manager.yaml" --limit 8min --vary skip_hours.hours=0.1,1,2,3,4,6 | table "$hourly"'
    .[0].points | map({hours: .values[0] | tonumber, gold: hourly("gold_won")}) | . as $all
    | (["Hours since hiring", .[].hours] | head), (["Gold an hour", (.[].gold | round)] | row),
      (["Extra gold so far", 0, foreach range(1; length) as $i (0;
        . + ($all[$i].hours - $all[$i - 1].hours) * (($all[$i].gold + $all[$i - 1].gold) / 2 - $all[0].gold); round)] | row)'
}
