-- Asking an actor's controller something in the middle of a step. `script/question.rs` says how a step waits.
local access = require("lua_api.access")
local dispatch = require("lua_api.dispatch")
local handle = require("lua_api.handle")
local raw = require("lua_api.raw")
local state = require("lua_api.state")

---@class Entity
local Entity = handle.Entity

---What a brain's `answer` is given.
---@class Question
---@field actor Entity who is asked
---@field text string
---@field options string[] the first is the usual answer
---@field by Entity? whose script asks

local YES_OR_NO = { "yes", "no" }

---@param question Question
---@return string
local function ask_brain(question)
  local answerers = question.actor._listeners.answer
  local answerer = answerers and answerers[#answerers]
  local answer = answerer and dispatch.invoke(answerer, question) or question.options[1]
  for _, option in ipairs(question.options) do
    if option == answer then
      return answer
    end
  end
  dispatch.blame(answerer and answerer.entity, "answer")
  error(raw.unknown("answer", tostring(answer), question.options), 0)
end

---Asks whoever controls it, and gives the option that they choose. The fight waits for a person. A brain answers with
---its `answer(self, question)`, or else takes the first option.
---@param text string
---@param options string[]? words; "yes" and "no" by default
---@return string option
function Entity:ask(text, options)
  local actor = handle.checked(self)
  if access.write ~= access.allowed then
    error("a question cannot be asked while checking, aiming or drawing; ask once the command is accepted", 2)
  elseif type(text) ~= "string" or type(options or YES_OR_NO) ~= "table" then
    error('expected a question and a list of options, as in `actor:ask("Which way?", { "left", "right" })`', 2)
  end
  options = { table.unpack(options or YES_OR_NO) }
  local answer, must_wait = raw.ask(actor.id, text, options)
  if must_wait then
    -- So that the person sees the states as they are now. One that cannot be kept is reported when the step ends.
    state.flush()
    raw.stop("the step is waiting for an answer")
  end
  local by = dispatch.context().entity or nil
  return answer or ask_brain({ actor = actor, text = text, options = options, by = by })
end

return {}
