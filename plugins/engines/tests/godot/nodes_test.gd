extends "suite.gd"

const DRY_NOON := "2026-03-20T12:00"


func _ball(radius: float) -> SphereShape3D:
	var ball := SphereShape3D.new()
	ball.radius = radius
	return ball


func _record(source: Object, signals: Array) -> Array:
	var heard := []
	for signal_name: String in signals:
		source.connect(signal_name,
				func(...given: Array) -> void: heard.append([signal_name] + given))
	return heard


func test_a_world_alone_plays_and_watches_from_the_camera() -> void:
	var camera: Camera3D = put(Camera3D.new(), {position = Vector3(5, 6, 7)})
	var world: AlmanacWorld = put(AlmanacWorld.new(), {pack = pack_of(), start_time = DRY_NOON})
	same(world.hour, 12)
	await frames(3)
	expect(world.get_real_seconds() > 0 and world.coordinator.get_time() > 0)
	same(world.coordinator.get_observer(), camera.position)
	expect(AlmanacObserver.find_for(self).get_sun_direction().y > 0.99)
	get_tree().paused = true
	var time := world.coordinator.get_time()
	await frames()
	get_tree().paused = false
	same(world.coordinator.get_time(), time)
	var placed := put(AlmanacObserver.new())
	same(AlmanacObserver.find_for(self), placed)


func test_nodes_join_in_any_order_and_survive_a_late_pack() -> void:
	var rain: AlmanacOverride = put(AlmanacOverride.new())
	var observer: AlmanacObserver = put(AlmanacObserver.new())
	var world: AlmanacWorld = put(AlmanacWorld.new())
	await frames()
	expect(not observer.is_live() and is_nan(observer.get_value("rain")))
	world.pack = pack_of()
	same(observer.get_value("rain"), 8)
	var inner: AlmanacWorld = put(AlmanacWorld.new(), {pack = pack_of("tuned")}, put(Node.new()))
	same(observer.world, world)
	observer.reparent(inner)
	same([observer.get_value("temperature"), observer.get_value("rain")], [30.0, 0.0])
	world.free()
	same(rain.world, inner)
	inner.pack = null
	expect(not observer.is_live() and not rain.is_playing())


func test_time_is_scrubbed_scaled_and_skipped() -> void:
	var world := put_world("world", {time_scale = 2.0})
	var heard := _record(AlmanacObserver.find_for(self), ["sunrise", "sunset", "season_changed"])
	world.day_of_year = 170
	world.hour = 13.5
	same(world.coordinator.format_time(), "2026-06-20T13:30:00+00:00")
	world.advance(15)
	same(world.hour, 14)
	same(heard, [])
	world.skip_hours(20)
	same(heard, [["sunset"], ["season_changed", "Summer"], ["sunrise"]])
	refused("text", world.jump_to.bind("soon"))


func test_an_override_fades_moves_and_signals() -> void:
	var world := put_world("world", {start_time = DRY_NOON, time_scale = 0.01})
	var here: AlmanacObserver = put(AlmanacObserver.new())
	var there: AlmanacObserver = put(AlmanacObserver.new(), {position = Vector3(900, 0, 0)})
	var heard := _record(here, ["weather_started", "weather_ended"])
	world.advance(1)
	var storm: AlmanacOverride = put(AlmanacOverride.new(), {radius = 100.0, fade_in = 4.0})
	world.advance(2)
	near(here.get_weather("rain"), 0.5)
	world.advance(5)
	same([here.get_value("rain"), there.get_value("rain")], [8.0, 0.0])
	storm.position = there.position
	storm.force_update_transform()
	storm.weight = 0.5
	world.advance(5)
	same([here.get_weather("rain"), there.get_weather("rain")], [0.0, 0.5])
	storm.active = false
	world.advance(10)
	same(world.coordinator.get_overrides(), [])
	same(heard, [["weather_started", "rain"], ["weather_ended", "rain"]])


func test_values_colours_and_timelines_are_overridden() -> void:
	var world := put_world("world", {start_time = DRY_NOON})
	var seen := AlmanacObserver.find_for(self)
	var change := AlmanacOverride.Action.CHANGE_VALUE
	var warmth := put(AlmanacOverride.new(), {action = change, target = "temperature",
			operation = AlmanacOverride.Operation.ADD, amount = 5.0})
	var tint := put(AlmanacOverride.new(), {action = change, target = "fog_color"})
	warmth.amount = -4.0
	tint.color = Color.ORANGE
	near(seen.get_value("temperature"), 6)
	expect(seen.get_color("fog_color").is_equal_approx(Color.ORANGE.srgb_to_linear()))
	var murk := put(AlmanacOverride.new(),
			{action = AlmanacOverride.Action.PLAY_TIMELINE, target = "murk"})
	world.advance(30)
	same(seen.get_value("fog"), 20)
	murk.free()
	world.advance(30)
	same(seen.get_value("fog"), 0)
	refused('no weather named "rian"', put.bind(AlmanacOverride.new(), {target = "rian"}))


func test_lightning_signals_and_its_flashes_can_be_turned_off() -> void:
	var world := put_world()
	var calm: AlmanacObserver = put(AlmanacObserver.new(), {flashes = false})
	var seen: AlmanacObserver = put(AlmanacObserver.new())
	var heard := [_record(calm, ["lightning"]), _record(seen, ["lightning"])]
	put(AlmanacOverride.new(),
			{action = AlmanacOverride.Action.CHANGE_VALUE, target = "thunder_rate", amount = 30.0})
	var brightest := Vector2.ZERO
	for _frame in 1200:
		world.advance(1.0 / 60)
		brightest = brightest.max(Vector2(calm.get_flash(), seen.get_flash()))
	expect(brightest.x == 0 and brightest.y > 0 and heard[0].size() > 2)
	same(heard[0], heard[1])
	near(heard[0][0][3], heard[0][0][1].length() / 340, 0.1 * heard[0][0][3])


func test_a_volume_rides_along_and_leaves_with_its_level() -> void:
	var world := put_world()
	put(AlmanacOverride.new())
	var sailor: AlmanacObserver = put(AlmanacObserver.new(), {position = Vector3(50, 0, 0)})
	var ship: Node3D = put(Node3D.new())
	var cabin: AlmanacVolume = put(AlmanacVolume.new(), {like = "cave", shape = _ball(5)}, ship)
	var heard := _record(cabin, ["observer_entered", "observer_left"])
	world.advance(3)
	heard.clear()
	same(sailor.get_value("rain"), 8)
	ship.position.x = 48
	await frames()
	world.advance(3)
	same(sailor.get_value("rain"), 0)
	cabin.enabled = false
	world.advance(3)
	same(sailor.get_value("rain"), 8)
	same(heard.filter(func(one: Array) -> bool: return one[1] == sailor),
			[["observer_entered", sailor], ["observer_left", sailor]])
	cabin.enabled = true
	cabin.shape.radius = 0.5
	same(sailor.get_value("rain"), 8)
	cabin.shape = null
	world.advance(3)
	same(sailor.get_value("rain"), 0)
	ship.free()
	world.advance(3)
	same(sailor.get_value("rain"), 8)


func test_the_packs_regions_signal_by_name() -> void:
	var world := put_world("golden")
	var walker: AlmanacObserver = put(AlmanacObserver.new(), {position = Vector3(0, 0, 900)})
	world.advance(3)
	var heard := _record(walker, ["region_entered", "region_left"])
	for place: Vector3 in [Vector3(-450, 0, 300), Vector3(0, 0, 900)]:
		walker.position = place
		world.advance(3)
	same(heard, [["region_entered", "overseas"], ["region_left", "overseas"]])


func test_a_roof_shelters_what_is_felt_but_not_what_is_seen() -> void:
	var world := put_world()
	put(AlmanacOverride.new())
	var roof := put(StaticBody3D.new(), {position = Vector3(0, 9, 0)})
	put(CollisionShape3D.new(), {shape = BoxShape3D.new()}, roof)
	var walker: AlmanacObserver = put(AlmanacObserver.new(), {roof_layers = 1})
	await until(func() -> bool: return walker.shelter == 1, "the roof was found.")
	world.advance(1)
	same([walker.get_felt_value("rain"), walker.get_value("rain")], [0.0, 8.0])
	walker.position.x = 3
	await until(func() -> bool: return walker.shelter == 0, "the roof was left.")


func test_a_saved_game_does_not_double_or_strand_overrides() -> void:
	var adding := {action = AlmanacOverride.Action.CHANGE_VALUE, target = "temperature",
			operation = AlmanacOverride.Operation.ADD, fade_in = 0.0, fade_out = 0.0}
	var world := put_world("world", {start_time = DRY_NOON})
	var kept := put(AlmanacOverride.new(), adding.merged({name = "Kept", amount = 1.0}))
	var gone := put(AlmanacOverride.new(), adding.merged({name = "Gone", amount = 2.0}))
	world.coordinator.push_override({target = "temperature", op = Almanac.OP_ADD, amount = 4})
	put(AlmanacVolume.new(), {like = "cave", shape = _ball(5)})
	world.advance(60)
	var saved := world.save_state()
	gone.free()
	world.restart()
	put(AlmanacOverride.new(), adding.merged({name = "New", amount = 8.0}))
	same(world.load_state(saved), OK)
	same(world.hour, 13)
	world.advance(1)
	near(AlmanacObserver.find_for(self).get_value("temperature"), 10 + 1 + 4 + 8)
	kept.active = false
	near(AlmanacObserver.find_for(self).get_value("temperature"), 10 + 4 + 8)


func test_a_new_pack_blends_in_and_keeps_the_nodes() -> void:
	var world := put_world()
	var seen := AlmanacObserver.find_for(self)
	var heard := _record(world, ["pack_swapped", "started"])
	var cabin := put(AlmanacVolume.new(),
			{like = "cave", shape = _ball(5), position = Vector3.ONE * 50})
	put(AlmanacOverride.new())
	world.advance(60)
	world.pack.bytes = pack_of("tuned").bytes
	same(heard, [["pack_swapped", PackedStringArray()]])
	same([world.hour, world.coordinator.get_overrides().size()], [6.0, 1])
	world.advance(10)
	same([seen.get_value("temperature"), seen.get_value("rain")], [30.0, 8.0])
	same(cabin.get_weight_at(cabin.position), 1)


func test_the_driver_sets_the_sun_and_the_fog() -> void:
	var world := put_world("world", {start_time = "2026-03-20T09:00"})
	var seen := AlmanacObserver.find_for(self)
	var air := Environment.new()
	var sun: DirectionalLight3D = put(DirectionalLight3D.new())
	var driver: AlmanacDriver = put(AlmanacDriver.new(), {sun = sun, shader_values = ["fog_color"],
			moon = put(DirectionalLight3D.new()),
			environment = put(WorldEnvironment.new(), {environment = air})})
	await frames()
	near(sun.global_basis.z, seen.get_sun_direction())
	expect(sun.visible and sun.light_energy > 0.5 and sun.light_color.r >= sun.light_color.b)
	var by_day := air.ambient_light_energy
	put(AlmanacOverride.new(), {action = AlmanacOverride.Action.CHANGE_VALUE, target = "fog",
			amount = 40.0, fade_in = 0.0})
	world.hour = 23
	driver.drive()
	expect(air.fog_enabled and not sun.visible and air.fog_sky_affect > 0.99)
	near(air.fog_density, 0.04, 0.001)
	expect(air.ambient_light_energy > 0.01 and air.ambient_light_energy < 0.15 * by_day)
