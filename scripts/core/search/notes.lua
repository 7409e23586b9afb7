-- What the tactician remembers of each idea from one turn to the next.
local notes = {}

-- In turns. Each rest is twice as long as the last.
notes.FIRST_REST = 3
local LONGEST_REST = 24

---@class IdeaNote
---@field phases integer a bit for each phase of the fight in which it has had a glance
---@field situation integer? as it was at the last glance
---@field best_rate number the best that a glance has shown since it last lost a test
---@field is_quiet boolean? whether its first glance showed no gain and no loss
---@field has_echoed boolean? whether its timers have ever been seen to do anything
---@field is_measured boolean? whether `lingering` has measured it
---@field lingers Lingering|false|nil its lasting effect, once that has been looked for
---@field beats string? the action that it beat in its last test, or "habit", if blows were being struck then
---@field prepares Setup? how it unlocks another action
---@field has_sought_setup boolean? whether a way to unlock it has been looked for
---@field moves boolean? whether its best form took the actor to another cell
---@field place integer? which of its forms was best
---@field hold number? for how long it is best held
---@field refused { situation: integer, ends: integer }? when all its forms were refused, and until which turn
---@field compared integer? the turn on which its rate was last compared with a rival's
---@field lost_rate number? its rate when it last lost
---@field probed table<string, true>? the definitions of the foes that it has been probed against
---@field is_tried boolean? whether it has had a long look
---@field has_won boolean? whether it has ever been used for an effect that comes later
---@field trusted_gain number? its gain when it was found to pay at once, with no catch
---@field is_proven boolean? whether it has also beaten a habit that was hurting the foe
---@field has_lost boolean? whether it has lost a test while blows were being struck
---@field rest integer? for how many turns it last rested
---@field due integer? the turn on which its rest ends

---@param search Search
---@param key string
---@return IdeaNote
function notes.of(search, key)
  local all = search.memory.notes or {}
  search.memory.notes, all[key] = all, all[key] or { phases = 0, best_rate = 0 }
  return all[key]
end

---Whether it is not resting.
---@param search Search
---@param note IdeaNote
---@return boolean
function notes.is_due(search, note)
  return (note.due or 0) <= search.memory.turn
end

---@param rival Glance? nil for the habit
---@return string
function notes.name_of(rival)
  return rival and type(rival.choice) == "table" and rival.choice.action or "habit"
end

---After a test. Even an idea that has won rests, as a lasting effect is seldom worth using again at once.
---@param search Search
---@param idea Idea
---@param beaten Glance|false|nil the rival, if the idea has won
function notes.put_to_rest(search, idea, beaten)
  local note, has_won = idea.note, beaten and true or false
  note.beats = beaten and search.memory.is_engaged and notes.name_of(beaten) or nil
  note.rest = note.rest and not has_won and math.min(LONGEST_REST, 2 * note.rest) or notes.FIRST_REST
  note.due, note.lost_rate = search.memory.turn + note.rest, not has_won and idea.rate or nil
  note.has_lost = note.has_lost or search.memory.is_engaged and not has_won or nil
  note.best_rate, note.has_won = 0, note.has_won or has_won
end

---For when an idea may have become much better, as an area attack does in a crowd.
---@param note IdeaNote
function notes.forget_losses(note)
  note.has_lost, note.lost_rate, note.due, note.compared = nil, nil, nil, nil
end

---Whether blows are being struck, and it has yet to be probed against this sort of foe. An idea that a glance has
---judged can do without, and so can a move, as two turns tell little of its worth.
---@param search Search
---@param note IdeaNote
---@return boolean
function notes.needs_probe(search, note)
  if not search.memory.is_engaged or note.trusted_gain or note.moves or not note.is_quiet then
    return false
  end
  return not (note.probed and note.probed[search.sides.foes.actors[1].definition.key])
end

---@param search Search
---@param note IdeaNote
function notes.mark_probed(search, note)
  note.probed = note.probed or {}
  note.probed[search.sides.foes.actors[1].definition.key] = true
end

return notes
