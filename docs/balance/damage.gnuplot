set terminal pngcairo size 760, 320 font "sans,10" noenhanced
set datafile separator tab
set border 3
set tics nomirror
set yrange [0.5:1.9]
set xrange [-0.3:4.3]
set xlabel "All four attributes"
set ylabel "Damage ÷ the four themes' mean"
set multiplot layout 1, 2
do for [part = 0:1] {
  set title word("Plain Tuned", part + 1)
  plot for [theme = 1:4] $rows every ::(5 * part)::(5 * part + 4) \
    using 0:(4 * column(theme + 2) / ($3 + $4 + $5 + $6)):xtic(2) with linespoints linewidth 2 \
    linecolor rgb word("#e08a1e #555555 #2e9e5b #8e5bd0", theme) title word("Unarmed Armed Ranged Energy", theme)
}
unset multiplot
