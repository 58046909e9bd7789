@tool
@icon("../icons/volume.svg")
class_name AlmanacVolume
extends AlmanacMember
## A place with the climate of one of the pack's regions, such as a cave or a ship's cabin.
##
## It comes and goes with its level, and follows this node as it moves and turns. The region that it
## is [member like] may be a disabled one that the designer made for the purpose.

## An observer has come in.
@warning_ignore("unused_signal")
signal observer_entered(observer: AlmanacObserver)
## An observer has gone out.
@warning_ignore("unused_signal")
signal observer_left(observer: AlmanacObserver)

const _Outline := preload("outline.gd")

## The region whose climate it has.
@export var like := "":
	set(value):
		like = value
		_reattach()
## A [BoxShape3D] or a [SphereShape3D]. With none, it lies everywhere.
@export_custom(PROPERTY_HINT_RESOURCE_TYPE, "BoxShape3D,SphereShape3D") var shape: Shape3D:
	set(value):
		if shape:
			shape.changed.disconnect(_reshape)
		shape = value
		if shape:
			shape.changed.connect(_reshape)
		_reshape()
## It fades out over this distance outside its shape.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var blend_distance := 1.0:
	set(value):
		blend_distance = value
		_reattach()
## Higher regions and volumes lie over lower ones.
@export var priority := 100:
	set(value):
		priority = value
		_reattach()
## Off, it has no effect.
@export var enabled := true:
	set(value):
		enabled = value
		if region != Almanac.NONE:
			_coordinator.set_region_enabled(region, enabled)
			world.refresh()

## What the coordinator's methods know it by, or [constant Almanac.NONE].
var region: int = Almanac.NONE

var _region_name := ""
var _made_scale := Vector3.ONE
var _pose := Transform3D.IDENTITY


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		set_notify_transform(true)
	elif what == NOTIFICATION_TRANSFORM_CHANGED and region != Almanac.NONE and shape:
		if global_basis.get_scale().abs().is_equal_approx(_made_scale):
			_follow()
		else:
			_reattach()


## How much it counts at a point, from 0 to 1.
func get_weight_at(point: Vector3) -> float:
	return _coordinator.get_region_weight(region, point) if region != Almanac.NONE else 0.0


func _get_problem() -> String:
	if _coordinator.find_region(like) == Almanac.NONE:
		return 'The pack has no region named "%s". Choose one for Like.' % like
	if shape and not (shape is BoxShape3D or shape is SphereShape3D):
		return "The shape must be a box or a sphere."
	return ""


func _attach() -> void:
	if not _is_sound():
		return
	# Ties between regions go by name, so every machine must come to the same one.
	_region_name = "%s %x" % [name.left(12), str(get_path()).hash()]
	while _coordinator.find_region(_region_name) != Almanac.NONE:
		_region_name += "+"
	_made_scale = global_basis.get_scale().abs()
	_pose = Transform3D(Basis.IDENTITY, global_position)
	var made := {name = _region_name, priority = priority, enabled = enabled,
			blend_distance = blend_distance, center = _pose.origin}
	if shape is BoxShape3D:
		made.merge({shape = Almanac.SHAPE_BOX, box_size = shape.size * _made_scale})
	elif shape is SphereShape3D:
		var longest := _made_scale[_made_scale.max_axis_index()]
		made.merge({shape = Almanac.SHAPE_SPHERE, radius = shape.radius * longest})
	region = _coordinator.add_region(made, like)
	if shape and region != Almanac.NONE:
		_follow()
	world.refresh()


func _detach() -> void:
	if region != Almanac.NONE:
		_coordinator.remove_region(region)
		region = Almanac.NONE
		world.refresh()


func _renew() -> void:
	if region == Almanac.NONE or _coordinator.find_region(_region_name) != region:
		region = Almanac.NONE
		_reattach()


func _reshape() -> void:
	_Outline.show_on(self, shape)
	_reattach()


func _follow() -> void:
	var pose := Transform3D(Basis(global_basis.get_rotation_quaternion()), global_position)
	if pose == _pose:
		return
	_pose = pose
	# The runtime turns about the map's axes, and clockwise.
	var north := _coordinator.get_north()
	var map := Basis(north.cross(Vector3.UP), Vector3.UP, -north)
	var turn := (map.transposed() * pose.basis * map).get_euler(EULER_ORDER_YXZ) * (180.0 / PI)
	_coordinator.move_region(region, pose.origin, -turn.y, turn.x, -turn.z)


func _validate_property(property: Dictionary) -> void:
	if property.name == "like" and _coordinator:
		var names := PackedStringArray()
		for index: int in world._info.region_count:
			names.append(_coordinator.get_region(index).name)
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(names)
