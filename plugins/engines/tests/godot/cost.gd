extends "suite.gd"
# Prints what the nodes take in a frame, in microseconds. It judges nothing by them.

const FRAMES := 2000
# As many as the look kit reads.
const VALUE_COUNT := 30


func test_a_frame() -> void:
	var world := put_world("sample", {start_time = "2026-06-20T09:00"})
	var walker: AlmanacObserver = put(AlmanacObserver.new(), {position = Vector3(100, 0, 0)})
	var cart: AlmanacVolume = put(AlmanacVolume.new(), {like = "cave", shape = BoxShape3D.new()})
	var storm: AlmanacOverride = put(AlmanacOverride.new(), {radius = 300.0})
	var driver: AlmanacDriver = put(AlmanacDriver.new(), {observer = walker,
			sun = put(DirectionalLight3D.new()), moon = put(DirectionalLight3D.new()),
			environment = put(WorldEnvironment.new(), {environment = Environment.new()})})
	var replicator: AlmanacReplicator = put(AlmanacReplicator.new())
	var names: Array = walker.get_climate().values.keys().slice(0, VALUE_COUNT)
	var walk := func() -> void:
		walker.position = walker.position.rotated(Vector3.UP, 0.001)
		world.advance(1.0 / 60)
		for value: StringName in names:
			walker.get_value(value)
	var all := func() -> void:
		for mover: Node3D in [cart, storm]:
			mover.position = walker.position * Vector3(0.5, 1, -0.5)
			mover.force_update_transform()
		walk.call()
		driver.drive()
		replicator.notification(NOTIFICATION_PROCESS)
	print("cost %f a world, an observer and %d values" % [_median(walk), VALUE_COUNT])
	print("cost %f with a moving volume and override, the driver and a replicator" % _median(all))
	put(Camera3D.new(), {current = true})
	var sky: AlmanacSky = put(AlmanacSky.new(), {observer = walker})
	var drawn := func() -> void:
		walk.call()
		sky.notification(NOTIFICATION_PROCESS)
	print("cost %f the first with the look kit's scripts" % _median(drawn))
	expect(walker.get_value("wetness") > 0)


# The quickest of three runs leaves out the machine's own stalls.
func _median(frame: Callable) -> float:
	var medians := []
	for _run in 3:
		var times := PackedInt64Array()
		for _frame in FRAMES:
			var start := Time.get_ticks_usec()
			frame.call()
			times.append(Time.get_ticks_usec() - start)
		times.sort()
		medians.append(times[FRAMES >> 1])
	return medians.min()
