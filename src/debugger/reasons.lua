-- Notes whose step it is and, for a brain's turn, each command that it tries or considers.
local brains = require("lua_api.brains")
local command = require("lua_api.command")
local describe = require("lua_api.describe")
local future = require("lua_api.future")
local kinds = require("lua_api.protection").kinds
local step = require("lua_api.step")

---@type table<string, function>
local hook = ...

local reasons = {}

local MOST_NOTED <const> = 200

---What is known of the step that is running. Its list has the commands.
---@type { entity: integer?, timer: string?, [integer]: table }
local notes = {}
---How many checks, and how many turns in futures, lie around what is running.
local checks, imagined_turns = 0, 0

---A command as a designer would say it.
---@param action any
---@param given table
---@return string
local function words_for(action, given)
  local words, direction = { given.phase ~= "run" and given.phase or nil }, given.direction
  words[#words + 1] = describe.fully(action)
  words[#words + 1] = kinds[direction] == "cell" and hook.direction_name(direction._key) or nil
  local is_list = type(given.targets) == "table" and not kinds[given.targets]
  for _, target in ipairs(is_list and given.targets or { given.target }) do
    words[#words + 1] = describe.briefly(target)
  end
  for _, name in ipairs({ "cell", "option", "number" }) do
    words[#words + 1] = given[name] ~= nil and describe.fully(given[name]) or nil
  end
  words[#words + 1] = type(given.hold) == "number" and ("held for %gs"):format(given.hold / 1000) or nil
  return table.concat(words, " ")
end

---@return boolean
local function is_thinking()
  return notes.entity ~= nil and not notes.timer and imagined_turns == 0 and #notes < MOST_NOTED
end

---Wraps one of the functions with which `command.lua` checks a command.
---@param check function
---@param is_for_real boolean whether the command is given if it passes
---@return function
local function noting(check, is_for_real)
  return function(actor, action, given, ignore_turn)
    local is_own = checks == 0 and command.depth == 0 and is_thinking() and not future.is_imagined()
    local line, text = hook.lines_heard(), is_own and words_for(action, given)
    checks = checks + 1
    local refusal, provider = check(actor, action, given, ignore_turn)
    checks = checks - 1
    if is_own and (refusal or is_for_real) then
      text = actor.id == notes.entity and text or ("%s: %s"):format(actor, text)
      notes[#notes + 1] = { text = text, line = line, refusal = refusal, is_given = not refusal }
    end
    return refusal, provider
  end
end
rawset(command, "check", noting(command.check, true))
rawset(command, "can", noting(command.can, false))

function brains.on_considered(given, score, note)
  if is_thinking() then
    local is_command = type(given) == "table" and not kinds[given]
    notes[#notes + 1] = {
      text = is_command and words_for(given.action, given) or describe.fully(given),
      line = hook.lines_heard(),
      score = tonumber(score),
      note = note ~= nil and describe.fully(note) or nil,
    }
  end
end

local think, fire = brains.think, step.fire

rawset(brains, "think", function(actor)
  local imagined = future.is_imagined() and 1 or 0
  notes.entity, imagined_turns = notes.entity or imagined == 0 and actor.id or nil, imagined_turns + imagined
  think(actor)
  imagined_turns = imagined_turns - imagined
end)

rawset(step, "fire", function(owner, name, data)
  if not (notes.entity or future.is_imagined()) then
    notes.entity, notes.timer = owner.id, name
  end
  return fire(owner, name, data)
end)

---Gives the notes, and starts afresh.
---@return table
function reasons.take()
  local taken = notes
  notes, checks, imagined_turns = {}, 0, 0
  return taken
end

return reasons
