extends "suite.gd"


func _press(key: Key, pressed := true) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	Input.parse_input_event(event)
	await frames()


func test_the_demo_can_be_played() -> void:
	var game := put(load("res://demo/beacons.tscn").instantiate())
	var world := AlmanacWorld.find_for(game)
	var walker: Node3D = game.get_node("Walker")
	var start := walker.position
	await _press(KEY_UP)
	await until(func() -> bool: return walker.position.z < start.z - 0.5, "the player walked.")
	await _press(KEY_UP, false)

	await _press(KEY_F5)
	await _press(KEY_Z)
	expect(world.hour >= 20)
	await _press(KEY_F9)
	expect(world.hour < 20)

	walker.position = Vector3(0, 0, 45)
	await _press(KEY_T)
	world.advance(60)
	await until(func() -> bool: return game.flame < 0.9, "the storm wet the torch.")
	walker.position = game.get_node("Beacon1").position * Vector3(1, 0, 1)
	await frames()
	expect(game.flame == 1 and "2 to light" in game.get_node("Status").text)

	walker.position = game.get_node("Wagon").position
	await frames()
	same(game.get_node("Walker/Skin").get_value("precipitation"), 0)
	await _press(KEY_L)
	expect(game.get_node("Plain").visible)
