set terminal pngcairo size 760, 340 font "sans,10" noenhanced
set datafile separator tab
set title "Duels won by each weapon, with 95% intervals"
set border 3
set tics nomirror
set xtics rotate by 35 right
set yrange [0:100]
set format y "%.0f%%"
set style fill solid 0.6 noborder
set boxwidth 0.7
set pointintervalbox 0
set xrange [-0.6:12.6]
plot $rows using 0:2:xtic(1) with boxes linecolor "#3b78b5" notitle, \
  $rows using 0:2:3 with yerrorbars pointtype 0 linecolor "black" notitle, \
  70 dashtype 2 linecolor "#c0392b" title "The most that any should win"
