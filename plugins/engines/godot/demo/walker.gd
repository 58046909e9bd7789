extends CharacterBody3D

const Scenery := preload("scenery.gd")
const SPEED := 7.0
const TURN_SPEED := 2.2


func _physics_process(delta: float) -> void:
	rotate_y(Input.get_axis(&"ui_right", &"ui_left") * TURN_SPEED * delta)
	velocity = basis.z * Input.get_axis(&"ui_up", &"ui_down") * SPEED
	move_and_slide()
	position = position.limit_length(Scenery.MEADOW_RADIUS)


func show_flame(strength: float) -> void:
	$Torch.visible = strength > 0.0
	$Torch.scale = Vector3.ONE * lerpf(0.15, 0.4, strength)
