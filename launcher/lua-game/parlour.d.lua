---@meta
-- What Parlour gives a game, for an editor with LuaLS. This file is never run or packed.

---`0xRRGGBB`, one of the theme's such as `colour.accent`, or what a function of `colour` returns.
---@alias Colour integer

---What `game.lua` returns.
---@class Game
---@field id string Lower-case letters, digits and hyphens. Records are kept under it.
---@field name string
---@field summary? string One line for the tile.
---@field author? string
---@field version? string
---@field api? integer The version of the API that it needs. This one is 1.
---@field canvas? [integer, integer] Width and height; `{ 640, 360 }` by default.
---@field pixel_art? boolean Scales pictures without smoothing.
---@field pointer? boolean Fills the table `pointer`.
---@field resumes? boolean Keeps an unfinished run, and opens it where it was left.
---@field can_win? boolean Each run is won or lost.
---@field settings? (Setting|string)[]
---@field actions? Action[]
---@field figures? (Figure|string)[] The first heads the tile and the chart.
---@field sounds? table<string, Tone>
---@field sheets? table<string, [integer, integer]> The size of a frame, by picture.
---@field start? fun() Sets a run up.
---@field step? fun() Moves it on by a sixtieth of a second.
---@field draw? fun() Draws it, and changes nothing.

---A switch, unless it has `choices` or a `range`.
---@class Setting
---@field id string
---@field name? string
---@field help? string
---@field choices? string[]
---@field range? [number, number] A slider, shown as a percentage.
---@field default? boolean|number|string
---@field own_statistics? boolean Counts rounds apart for each value.

---@class Action
---@field id string
---@field name? string
---@field keys string[] Such as "Space", "A", "Left", "Click" and "PadSouth".
---@field touch? boolean Whether a touch screen gets a button for it.

---@class Figure
---@field id string
---@field name? string
---@field unit? string With "s", it is shown as minutes and seconds.
---@field fewest? boolean Less is better, and only wins count.

---@class Tone
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"
---@field pitch? number In hertz.
---@field to? number The pitch that it slides to.
---@field notes? integer[] Semitones above the pitch, played in turn.
---@field seconds? number
---@field volume? number From 0 to 1.
---@field steady? boolean It does not fade, as for a loop.

---@class SpriteStyle
---@field frame? integer From 1, along each row in turn.
---@field angle? number
---@field scale? number
---@field flip? boolean Mirrors it from left to right.
---@field colour? Colour A tint.

---@class TextStyle
---@field size? number
---@field colour? Colour
---@field align? "centre"|"left"|"right"
---@field font? "body"|"strong"|"title"

---The values of `game.settings` when the run began, by id.
---@type table<string, any>
settings = {}

---The values of `game.figures`, by id. Each starts at 0.
---@type table<string, number>
figures = {}

---Whatever the game wants to keep between runs: 64 KB of booleans, numbers, text and tables.
---@type table<string, any>
store = {}

---@class run
---@field seed integer
---@field tick integer How many steps have been taken, this one included.
---@field over boolean Whether the run has finished.
run = {}

---Takes no step, and draws no frame, until the player does something.
function run.wait() end

---Ends the run, and records its `figures`.
---@param won? boolean
function run.finish(won) end

---The mouse or a finger, if `game.pointer` is true.
---@class pointer
---@field x integer
---@field y integer
---@field down boolean
---@field pressed boolean It went down in this step.
---@field released boolean It was let go in this step.
---@field hover boolean In `game.draw`, whether a mouse is at `x` and `y`.
pointer = {}

input = {}

---Whether an action is down.
---@param action string
---@return boolean
function input.held(action) end

---Whether an action went down in this step.
---@param action string
---@return boolean
function input.pressed(action) end

---What this player presses for an action. Only in `game.draw`.
---@param action string
---@return string
function input.label(action) end

sound = {}

---Plays one of `game.sounds`, or a WAV file by its name without `.wav`.
---@param name string
---@param volume? number From 0 to 1.
---@param speed? number 2 is an octave higher.
function sound.play(name, volume, speed) end

---Plays a sound round and round, for as long as every step calls this.
---@param name string
---@param volume? number
---@param speed? number
function sound.loop(name, volume, speed) end

draw = {}

---Starts the picture again, on this colour.
---@param colour Colour
function draw.clear(colour) end

---A rectangle from its top left corner.
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour? Colour
---@param radius? number Rounds its corners.
---@param line? number Draws only an outline, this wide.
function draw.rect(x, y, width, height, colour, radius, line) end

---A rectangle that changes colour from top to bottom.
---@param x number
---@param y number
---@param width number
---@param height number
---@param top Colour
---@param bottom Colour
function draw.gradient(x, y, width, height, top, bottom) end

---@param x number
---@param y number
---@param radius number
---@param colour? Colour
---@param line? number Draws only an outline, this wide.
function draw.circle(x, y, radius, colour, line) end

---A light that fades to nothing at its edge.
---@param x number
---@param y number
---@param radius number
---@param colour? Colour
function draw.glow(x, y, radius, colour) end

---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param colour? Colour
---@param line? number Its width.
function draw.line(x1, y1, x2, y2, colour, line) end

---Part of a circle's edge, between two angles.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param colour? Colour
---@param line? number Its width.
function draw.arc(x, y, radius, from, to, colour, line) end

---@param points number[] The x and y of each corner in turn.
---@param colour? Colour
---@param line? number Draws only an outline, this wide.
function draw.polygon(points, colour, line) end

---A PNG file by its name without `.png`, about its centre.
---@param name string
---@param x number
---@param y number
---@param style? SpriteStyle
function draw.sprite(name, x, y, style) end

---Text, with its middle at `y`.
---@param text string|number
---@param x number
---@param y number
---@param style? TextStyle
function draw.text(text, x, y, style) end

---Moves the origin, and turns and scales about it, until `draw.pop`.
---@param x number
---@param y number
---@param angle? number
---@param scale? number
function draw.push(x, y, angle, scale) end

function draw.pop() end

---Whether the player has asked for less shaking and flashing.
---@return boolean
function draw.reduced_motion() end

---@class colour
---@field backdrop Colour
---@field surface Colour
---@field raised Colour
---@field outline Colour
---@field text Colour
---@field muted Colour
---@field accent Colour
---@field good Colour
---@field warning Colour
---@field bad Colour
colour = {}

---Each part is from 0 to 1.
---@param red number
---@param green number
---@param blue number
---@return Colour
function colour.rgb(red, green, blue) end

---Each part is from 0 to 1, and the hue goes round.
---@param hue number
---@param saturation number
---@param value number
---@return Colour
function colour.hsv(hue, saturation, value) end

---@param colour Colour
---@param opacity number From 0 to 1.
---@return Colour
function colour.fade(colour, opacity) end

---A whole turn, in radians.
math.tau = 6.283185307179586

---@param x number
---@param power number
---@return number
function math.pow(x, power) end

---@generic N: number
---@param x N
---@param least N
---@param most N
---@return N
function math.clamp(x, least, most) end

---The number that is a share of the way from one to another.
---@param from number
---@param to number
---@param share number
---@return number
function math.lerp(from, to, share) end

---Smooth noise from -1 to 1, with about one swing to the unit. It follows from the seed.
---@param x number
---@param y? number
---@return number
function math.noise(x, y) end
