extends Node3D
# Carry the hearth's flame to the beacons. Rain puts the torch out, unless a roof or the wagon's
# ward keeps it off. All of the weather is in the scene's Almanac nodes, which this only reads.

const Walker := preload("walker.gd")
const SKY_SCRIPT := "res://addons/almanac/look/almanac_sky.gd"
const SAVE := "user://weather.save"
const PORT := 47190
const REACH := 3.5
# How much of the flame a millimetre an hour takes in a second.
const DOUSING := 0.03

var flame := 1.0

var _news := "Light the beacons. The hearth and each lit beacon renew the flame."
var _forecast := ""
var _sky: Node3D

@onready var _world: AlmanacWorld = $World
@onready var _walker: Walker = $Walker
@onready var _skin: AlmanacObserver = $Walker/Skin
@onready var _storm: AlmanacOverride = $Storm


func _ready() -> void:
	_skin.sunset.connect(_tell.bind("The sun has set."))
	_skin.sunrise.connect(_tell.bind("The sun has risen."))
	_skin.weather_started.connect(func(weather: String) -> void: _tell("Here comes %s." % weather))
	$Wagon/Ward.observer_entered.connect(func(who: AlmanacObserver) -> void:
		if who == _skin:
			_tell("The ward keeps you dry."))
	$Replicator.synchronized.connect(_tell.bind("You have the host's weather."))
	$Forecast.timeout.connect(_look_ahead)
	_look_ahead()
	_switch_sky()


func _process(delta: float) -> void:
	# By the world's clock, so that they are in the same place for all players.
	var seconds := _world.get_real_seconds()
	$Wagon.transform = Transform3D(Basis(), Vector3(18, 0, 0)).rotated(Vector3.UP, seconds / 9)
	$Squall.position = Vector3(-60 * cos(seconds / 14), 0, 0)
	flame = maxf(flame - _skin.get_felt_value(&"precipitation") * DOUSING * delta, 0.0)
	var dark := 0
	for fire: Node3D in get_tree().get_nodes_in_group(&"fires"):
		var is_near := (fire.global_position - _walker.position).slide(Vector3.UP).length() < REACH
		if is_near and (fire.visible or flame > 0.0):
			fire.visible = true
			flame = 1.0
		dark += int(not fire.visible)
	_walker.show_flame(flame)
	var date := _world.get_date()
	$Status.text = "%d %s, %02d:%02d    %.0f °C    %s\nFlame %d%%    %s\n%s" % [
		date.day, date.month_name, date.hour, date.minute, _skin.get_value(&"temperature"),
		_forecast, roundi(flame * 100), "%d to light" % dark if dark else "All are lit!", _news]


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	match (event as InputEventKey).keycode:
		KEY_T:
			_storm.active = not _storm.active
		KEY_Z:
			_world.skip_hours(3)
		KEY_F5:
			FileAccess.open(SAVE, FileAccess.WRITE).store_buffer(_world.save_state())
			_tell("The weather is saved.")
		KEY_F9 when FileAccess.file_exists(SAVE):
			_world.load_state(FileAccess.get_file_as_bytes(SAVE))
		KEY_L:
			_switch_sky()
		KEY_H, KEY_J:
			_connect_peer((event as InputEventKey).keycode == KEY_H)


func _tell(news: String) -> void:
	_news = news


func _look_ahead() -> void:
	var world := _world.coordinator
	var spell := world.next_spell(
			_walker.position, "rain", Almanac.NOW, world.get_time() + 7 * 86_400_000)
	_forecast = "No more rain this week"
	if _skin.get_value(&"rain") > 0.0:
		_forecast = "Raining"
	elif spell.weather != Almanac.NONE:
		_forecast = "Next rain in %d h" % roundi((spell.start - world.get_time()) / 3_600_000.0)


# A game may delete the kit's folder if it draws its own sky.
func _switch_sky() -> void:
	if _sky:
		_sky.free()
		_sky = null
	elif ResourceLoader.exists(SKY_SCRIPT):
		_sky = load(SKY_SCRIPT).new()
		_sky.set(&"observer", $Walker/Camera/Eye)
		add_child(_sky)
	$Plain.visible = not _sky
	$Plain.process_mode = PROCESS_MODE_DISABLED if _sky else PROCESS_MODE_INHERIT


func _connect_peer(hosts: bool) -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	if (peer.create_server(PORT) if hosts else peer.create_client("127.0.0.1", PORT)) == OK:
		multiplayer.multiplayer_peer = peer
		_tell("Start another copy on this machine, and press J there." if hosts else "Joining.")
