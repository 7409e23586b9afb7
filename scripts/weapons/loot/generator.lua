-- Makes up an item: a base, and at most one affix from each table. Every word of its name stands for a rule.
local fields_of = require("weapons.fields_of")

local STREAM = "loot"

---The lists of an item that an affix can add to.
---@param base Definition
---@return string[]
local function lists_of(base)
  return base:is("weapon") and { "movesets", "specials", "abilities" } or { "abilities" }
end

---Whether an affix suits an item, and would give it nothing that it has already.
---@param affix table<string, any>
---@param base Definition
---@return boolean
local function fits(affix, base)
  for _, list in ipairs(lists_of(base)) do
    for _, granted in ipairs(affix[list]) do
      for _, own in ipairs(base.params[list]) do
        if own.is == granted.is then
          return false
        end
      end
    end
  end
  return base:is(affix.fits)
end

---@param affixes table<string, any>[]
---@param base Definition
---@return table<string, any>? reference
local function pick_affix(affixes, base)
  local tickets = {}
  for _, reference in ipairs(affixes) do
    local affix = fields_of(reference)
    for _ = 1, fits(affix, base) and affix.odds or 0 do
      tickets[#tickets + 1] = reference
    end
  end
  return tickets[1] and pell.pick(STREAM, tickets)
end

---@param base Definition
---@param affixes table<string, any>[]
---@return table<string, any> reference
local function assemble(base, affixes)
  local item, before, after, sentences = { is = base.key }, {}, {}, { base.params.description }
  for _, reference in ipairs(affixes) do
    local affix = fields_of(reference)
    before[#before + 1], after[#after + 1] = affix.prefix, affix.suffix
    item.quality = base:is("weapon") and affix.quality or item.quality
    sentences[#sentences + 1] = affix.description and pell.format(affix.description, affix)
    for _, list in ipairs(lists_of(base)) do
      for _, granted in ipairs(affix[list]) do
        local additions, trick = item[list .. "+"] or {}, pell.definition(granted)
        item[list .. "+"], additions[#additions + 1] = additions, granted
        sentences[#sentences + 1] = ("%s: %s"):format(trick.name, trick.description)
      end
    end
  end
  before[#before + 1] = base.name
  item.name = table.concat(table.move(after, 1, #after, #before + 1, before), " ")
  item.description = table.concat(sentences, " ")
  return item
end

---@param name string
---@return Definition[]
local function weapons_that_are(name)
  local weapons = {}
  for _, weapon in ipairs(pell.definitions("weapon")) do
    weapons[#weapons + 1] = weapon:is(name) and weapon or nil
  end
  return weapons
end

return {
  ---@param self Entity
  ---@param tables table<string, any>[]? to roll in place of its own
  ---@return Entity item which is nowhere yet
  generate = function(self, tables)
    local base, affixes = pell.pick(STREAM, weapons_that_are(self.params.base)), {}
    for _, reference in ipairs(tables and tables[1] and tables or self.params.tables) do
      local affix_table = fields_of(reference)
      local affix = pell.chance(STREAM, affix_table.chance) and pick_affix(affix_table.affixes, base)
      if affix then
        local bases = fields_of(affix).bases
        base = bases[1] and pell.definition(pell.pick(STREAM, bases)) or base
        affixes[#affixes + 1] = affix
      end
    end
    return pell.spawn(assemble(base, affixes))
  end,

  ---@param generator Definition
  validate = function(generator)
    if not weapons_that_are(generator.params.base)[1] then
      generator:error("base", ("no weapon is a `%s`; name a weapon type or tag"):format(generator.params.base))
    end
  end,
}
