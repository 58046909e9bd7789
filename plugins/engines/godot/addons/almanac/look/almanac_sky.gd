@tool
@icon("../icons/sky.svg")
class_name AlmanacSky
extends Node3D
## Draws the sky, the light, the fog and the weather of an [AlmanacWorld].
##
## Add one to a scene that has a world. It needs no wiring, and shows in the editor too. Its own
## height is that of the ground, where fog lies and lightning strikes. It takes the place of the
## scene's sun and [WorldEnvironment].

enum Quality { LOW, MEDIUM, HIGH }

const Globals := preload("globals.gd")
const Light := preload("generated/light.gd")
const Lights := preload("lights.gd")
const Materials := preload("materials.gd")
const Passes := preload("passes.gd")
const Reader := preload("reader.gd")
const Shelter := preload("shelter.gd")
const Sights := preload("sights.gd")
const Sound := preload("sound.gd")
const Tables := preload("tables.gd")

## Layer 20, on which the sky's lights, rain and lightning are.
const OWN_LAYER := 1 << 19
const _EDITOR_REST_MS := 200
# By quality.
const _CLOUD_SCALES: Array[float] = [0.3, 0.5, 0.7]
const _CLOUD_STRIDES: Array[float] = [0.018, 0.009, 0.0045]
const _DOME_SIDES: Array[int] = [48, 128, 256]
const _HAZE_SIDES: Array[int] = [32, 64, 112]
const _MOTES: Array[int] = [6000, 14000, 24000]

## Whose weather is drawn. If it is empty, the world's own observer is found.
@export var observer: AlmanacObserver
## The effort that goes into clouds, haze and rain. On Forward+, [constant HIGH] also turns on
## ambient occlusion and screen-space reflections, unless there is a [member base_environment].
@export var quality := Quality.MEDIUM:
	set(value):
		quality = value
		_is_set_up = false
## Raises the clouds, whose base is about 1,500 m over this node in fair weather.
@export_range(-800.0, 4000.0, 1.0, "suffix:m") var cloud_lift := 0.0
## How far from the camera the sun and the moon cast shadows. 0 turns them off.
@export_range(0.0, 2000.0, 1.0, "or_greater", "suffix:m") var shadow_distance := 200.0

@export_group("Surfaces")
## Draws the scene's standard materials wet, snowy, frosty and dusty, without changing them. A
## material's metadata [code]almanac[/code] may be "soil", "solid", "movable", "foliage" or "none".
@export var weather_materials := true
## Whatever is on these layers keeps rain and snow off what is under it.
@export_flags_3d_render var shelter_layers := OWN_LAYER - 1

@export_group("Environment")
## Your own effects, such as glow or global illumination. The sky, ambient light, fog and exposure
## are set on a copy. If it is empty, the scene's own environment is taken.
@export var base_environment: Environment:
	set(value):
		base_environment = value
		_is_set_up = false
## Uses the tone curve of Almanac's viewport, in place of the environment's.
@export var tone_mapping := true:
	set(value):
		tone_mapping = value
		_is_set_up = false

@export_group("Sound")
## Of rain and thunder. The editor is always silent.
@export_range(0.0, 2.0, 0.01) var volume := 1.0
## The audio bus on which they are played.
@export var bus: StringName = &"Master"

## From 0 by day to 1 when it is dark enough to light lamps.
var darkness := 0.0

var _reader: Reader
var _textures: Dictionary[StringName, Texture]
var _passes: Passes
var _shelter: Shelter
var _lights: Lights
var _sights: Sights
var _sound: Sound
var _materials: Materials
var _is_set_up := false
var _rest_state := 0
var _rests_until := 0


func _init() -> void:
	# After the world has stepped, and after whatever moves the camera.
	process_priority = 1000
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _exit_tree() -> void:
	_release()


## The light that is the sun, and after dusk the moon. It is null until the first frame.
func get_key_light() -> DirectionalLight3D:
	return _lights.key if _lights else null


func _process(_delta: float) -> void:
	if not is_visible_in_tree():
		_release()
		return
	if _reader == null:
		_build()
	if not _is_set_up:
		var base := base_environment if base_environment else _scene_environment()
		_lights.set_up(base, tone_mapping, quality == Quality.HIGH)
		_is_set_up = true
	var source := observer if is_instance_valid(observer) else AlmanacObserver.find_for(self)
	_reader.follow(source)
	var view := _view()
	if Engine.is_editor_hint() and _is_resting(view.get_camera_3d(), source):
		return
	if view.get_camera_3d():
		_draw(view)
	if weather_materials and _materials == null:
		_materials = Materials.new(self)
	elif _materials and not weather_materials:
		_materials.release()
		_materials = null
	if _materials:
		_materials.update()


func _notification(what: int) -> void:
	# A paused game may still turn its camera, and the clouds must follow it.
	if what == NOTIFICATION_PAUSED and is_inside_tree():
		if not get_tree().process_frame.is_connected(_draw_while_paused):
			get_tree().process_frame.connect(_draw_while_paused)


func _draw_while_paused() -> void:
	if _reader and not can_process() and _view().get_camera_3d():
		_draw(_view())


func _draw(view: Viewport) -> void:
	var pixels := _pixels_of(view)
	var setting := _reader.setting
	setting.ground_height = global_position.y
	setting.cloud_lift = cloud_lift
	setting.cloud_stride = _CLOUD_STRIDES[quality]
	_reader.read(view.get_camera_3d(), pixels)
	setting.shelter_box = Shelter.box_for(setting.eye, setting.forward)
	var frame := Light.frame_for(_reader.values, setting)
	var all := frame.uniforms
	darkness = frame.light.lamp_light
	Globals.bind(_textures)
	Light.publish(frame)
	_passes.draw(pixels * _CLOUD_SCALES[quality], _DOME_SIDES[quality], _HAZE_SIDES[quality])
	_lights.show_frame(frame, shadow_distance)
	_sights.show_frame(frame, setting, _MOTES[quality])
	if (all.falling + all.ground).dot(Vector4.ONE) + all.snow_cover.x + all.frost_cover > 0.0:
		_shelter.draw(setting.shelter_box, shelter_layers & ~OWN_LAYER)
	if _sound and can_process():
		_sound.bus = bus
		_sound.volume = volume
		_sound.set_rain(_reader.values.rain + _reader.values.hail)


## A window may stretch its picture, and put bars beside it.
static func _pixels_of(view: Viewport) -> Vector2:
	var shown := view.get_visible_rect().size.maxf(1.0)
	var window := view as Window
	if window and window.content_scale_mode != Window.CONTENT_SCALE_MODE_VIEWPORT:
		shown *= minf(window.size.x / shown.x, window.size.y / shown.y)
	return (shown * view.scaling_3d_scale).maxf(1.0)


## Any call of the renderer makes the editor draw again, so a still view is left to rest.
func _is_resting(camera: Camera3D, source: AlmanacObserver) -> bool:
	var climate := source.get_climate() if source else {}
	var state := [camera.global_transform, camera.fov, _view().get_visible_rect(), climate].hash()
	if state == _rest_state and Time.get_ticks_msec() < _rests_until:
		return true
	_rest_state = state
	_rests_until = Time.get_ticks_msec() + _EDITOR_REST_MS
	return false


## Not the world's, which in the editor may be its preview.
func _scene_environment() -> Environment:
	var top: Node = owner if owner and Engine.is_editor_hint() else get_viewport()
	for holder: WorldEnvironment in top.find_children("*", "WorldEnvironment", true, false):
		if not is_ancestor_of(holder) and holder.get_viewport() == get_viewport():
			return holder.environment
	return null


func _view() -> Viewport:
	if Engine.is_editor_hint():
		# By name, as an exported game has no such class.
		return Engine.get_singleton(&"EditorInterface").get_editor_viewport_3d(0)
	return get_viewport()


func _build() -> void:
	Globals.declare()
	_reader = Reader.new()
	_reader.struck.connect(_on_struck)
	_passes = Passes.new()
	_shelter = Shelter.new()
	_lights = Lights.new(OWN_LAYER)
	_sights = Sights.new(OWN_LAYER)
	_sound = null if Engine.is_editor_hint() else Sound.new()
	for part: Node in [_passes, _shelter, _lights, _sights, _sound]:
		if part:
			add_child(part, false, INTERNAL_MODE_BACK)
	_textures = Tables.textures()
	_textures.merge(_passes.textures())
	_textures[&"alm_shelter"] = _shelter.get_texture()
	_is_set_up = false
	_rests_until = 0


func _release() -> void:
	if _reader == null:
		return
	if _materials:
		_materials.release()
	Globals.unbind(_textures)
	_reader.follow(null)
	for part: Node in [_passes, _shelter, _lights, _sights, _sound]:
		if part:
			part.queue_free()
	_reader = null
	_materials = null
	_lights = null


func _on_struck(strike: Dictionary, is_shown: bool) -> void:
	if is_shown:
		_sights.choose_bolt(strike.shape_seed)
	if _sound:
		_sound.thunder(strike, _reader.setting.eye)


func _get_configuration_warnings() -> PackedStringArray:
	var root := owner if owner else self
	for light: Light3D in root.find_children("*", "DirectionalLight3D"):
		if light.is_visible_in_tree():
			return ["The scene's DirectionalLight3D will shine at night too. Hide or remove it."]
	return []
