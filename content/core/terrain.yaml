# Layers: `body` stops movers and shots, `sight` stops seeing, and `wall` stops blows and closes the diagonals beside it.
terrain:
  floor:
    symbol: "."
    look: {color: "#262a33"}
  wall:
    symbol: "#"
    blocks: [body, sight, wall]
    look: {shape: block, color: "#4a5161"}
