pack:
  keep:
    requires: [weapons]
    sheets: {weapon: weapons.csv, actor: foes.csv}
ruleset:
  keep: {extends: weapons}
terrain:
  moat: {blocks: [body], look: {color: blue}}
