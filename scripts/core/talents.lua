-- The talents of ability trees, and who may learn which.
local cooldowns = require("core.cooldowns")

local talents = {}

---The talents of a tree, by level.
---@param tree Entity
---@return Definition[]
function talents.of_tree(tree)
  local found = {}
  for _, talent in ipairs(pell.definitions("talent")) do
    found[#found + 1] = talent.params.tree.is == tree.definition.key and talent or nil
  end
  table.sort(found, function(a, b)
    return a.params.level < b.params.level
  end)
  return found
end

---The words by which commands name the talents of an actor's trees: the id or, for a second alike, `pack.id`.
---@param actor Entity
---@return string[] words
---@return table<string, Definition> talents by word
function talents.words(actor)
  local words, by_word = {}, {}
  for _, tree in ipairs(actor:all("tree")) do
    for _, talent in ipairs(talents.of_tree(tree)) do
      local word = by_word[talent.id] and talent.pack .. "." .. talent.id or talent.id
      words[#words + 1], by_word[word] = word, talent
    end
  end
  return words, by_word
end

---What a talent lists under `requires`.
---@param talent Definition
---@param ... "all"|"any" the lists wanted
---@return Definition[]
function talents.prerequisites(talent, ...)
  local found = {}
  for _, list in ipairs({ ... }) do
    for _, reference in ipairs((talent.params.requires or {})[list] or {}) do
      found[#found + 1] = pell.definition(reference)
    end
  end
  return found
end

---The prerequisites that are not met, each in words.
---@param talent Definition
---@param knows fun(other: Definition): boolean
---@return string[]
function talents.unmet(talent, knows)
  local unmet, choices, has_one = {}, {}, false
  for _, other in ipairs(talents.prerequisites(talent, "all")) do
    unmet[#unmet + 1] = not knows(other) and other.name or nil
  end
  for index, other in ipairs(talents.prerequisites(talent, "any")) do
    choices[index], has_one = other.name, has_one or knows(other)
  end
  unmet[#unmet + 1] = choices[1] and not has_one and table.concat(choices, " or ") or nil
  return unmet
end

---Takes a talent from its owner, who remembers its state and its cooldown, so that learning it again gains nothing.
---@param talent Entity
function talents.unlearn(talent)
  local actor, key, left = talent.owner, talent.definition.key, talent:timer("cooldown")
  talent:remove()
  if left or next(talent.state) then
    actor.state["talents.unlearned"] = actor.state["talents.unlearned"] or {}
    actor.state["talents.unlearned"][key] = { state = talent.state, ready_at = left and pell.now() + left }
  end
end

---Gives an actor a talent without any check. One that it has unlearned goes on as it was left.
---@param actor Entity
---@param talent Definition
---@return Entity
function talents.learn(actor, talent)
  local learned, earlier = actor:attach(talent), (actor.state["talents.unlearned"] or {})[talent.key]
  if earlier then
    actor.state["talents.unlearned"][talent.key] = nil
    for key, value in pairs(earlier.state or {}) do
      -- An entity that went with it has been made anew by its `created`.
      if not (type(value) == "table" and value.exists == false) then
        learned.state[key] = value
      end
    end
    cooldowns.start(learned, (earlier.ready_at or 0) - pell.now())
  end
  return learned
end

---The stat that a talent's level is measured against.
---@param talent Definition
---@return string stat
---@return boolean is_own whether it is not its tree's
function talents.skill(talent)
  local own = talent.params.needs_skill
  return own or pell.definition(talent.params.tree).params.skill, own ~= nil
end

---Why an actor cannot learn a talent, if it cannot.
---@param actor Entity
---@param talent Definition
---@return string?
function talents.refusal(actor, talent)
  if actor:has(talent.key) then
    return ("it already knows %s"):format(talent.name)
  end
  local missing = talents.unmet(talent, function(other)
    return actor:has(other.key)
  end)
  local skill, is_own = talents.skill(talent)
  -- Or borrowing a sword that parries would teach a lesson in evasion.
  local values =
    { skill = skill, level = talent.params.level, held = is_own and actor:base(skill) or actor:stat(skill) }
  if values.held < values.level then
    table.insert(missing, 1, pell.format("{skill} {level} (it has {held})", values))
  end
  return missing[1] and ("%s needs %s"):format(talent.name, table.concat(missing, ", and "))
end

return talents
