terrain:
  tree: {extends: core.wall, symbol: "^", look: {color: "#2f6b43"}}
  rock: {extends: core.wall, symbol: "%", look: {color: "#7d6548"}}
  crystal: {extends: core.wall, symbol: "*", look: {color: "#6f58ad"}}
  grass: {extends: core.floor, symbol: ",", look: {color: "#243528"}}
  sand: {extends: core.floor, symbol: ":", look: {color: "#453c29"}}
  mat: {extends: core.floor, symbol: "=", look: {color: "#27504f"}}
