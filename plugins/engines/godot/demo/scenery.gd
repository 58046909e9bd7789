@tool
extends Node3D
# The valley around the game, made from noise so that the demo needs no models. It is all standard
# materials, which AlmanacSky makes wet and snowy.

const MEADOW_RADIUS := 48.0
const LAND_RADIUS := 3000.0
const RINGS := 110
const SPOKES := 200
const TREE_LINE := 170.0
const HEARTH := Vector2(-6, -4)
const YARD_RADIUS := 6.5
const PATH_ENDS: Array[Vector2] = [
	Vector2(6, -28), Vector2(32, 4), Vector2(-30, 14), Vector2(1, 14),
]

var _noise := FastNoiseLite.new()
var _dice := RandomNumberGenerator.new()


func _ready() -> void:
	_dice.seed = 1
	_noise.frequency = 1.0
	_add_land()
	_add_paving()
	_add_forest()
	_scatter(_lump(), _material("solid"), _places(140, 9, 110), Vector2(0.15, 1.1),
			Color(0.3, 0.3, 0.28))
	_scatter(_tuft(), _material("foliage"), _places(4500, 0, 46), Vector2(0.5, 1.3),
			Color(0.15, 0.24, 0.06)).cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF


func _wave(at: Vector2, length: float) -> float:
	return _noise.get_noise_2dv(at / length)


func _height(at: Vector2) -> float:
	var far := at.length()
	var hills := (1.0 + 1.4 * _wave(at, 260)) * 16.0 * smoothstep(MEADOW_RADIUS, 260, far)
	var ridge := 1.0 - absf(_wave(at, 2600)) * 2.2
	# The range stands in the north and the east, and leaves the sunset open.
	var side := smoothstep(-0.7, 0.5, at.normalized().dot(Vector2(0.8, -0.6)))
	return hills + ridge * ridge * lerpf(70, 520, side) * smoothstep(350, 1900, far)


func _ground_color(at: Vector2, height: float) -> Color:
	var grass := Color(0.06, 0.13, 0.03).lerp(Color(0.17, 0.2, 0.06), 0.5 + _wave(at, 14))
	var wood := grass.lerp(Color(0.03, 0.07, 0.035), smoothstep(200, 500, at.length()))
	var bare := smoothstep(-40, 50, height - TREE_LINE + 120 * _wave(at, 150))
	return wood.lerp(Color(0.24, 0.23, 0.22), bare)


# Rings that widen outward keep the detail near the player.
func _add_land() -> void:
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for ring in RINGS + 1:
		var radius := pow(LAND_RADIUS / 6, float(ring) / RINGS) * 6 - 6
		for spoke in SPOKES:
			var at := Vector2.from_angle(TAU * spoke / SPOKES) * radius
			var height := _height(at)
			tool.set_color(_ground_color(at, height))
			tool.add_vertex(Vector3(at.x, height, at.y))
	for inner in RINGS * SPOKES:
		var next := inner - inner % SPOKES + (inner + 1) % SPOKES
		for index: int in [inner, inner + SPOKES, next, next, inner + SPOKES, next + SPOKES]:
			tool.add_index(index)
	tool.generate_normals()
	var land := MeshInstance3D.new()
	land.mesh = tool.commit()
	land.material_override = _material("soil")
	land.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(land)


func _is_paved(at: Vector2) -> bool:
	for end in PATH_ENDS:
		var nearest := Geometry2D.get_closest_point_to_segment(at, HEARTH, end)
		if at.distance_to(nearest) < 1.2 + _wave(at, 6) or at.distance_to(end) < 2.4:
			return true
	return at.distance_to(HEARTH) < YARD_RADIUS


func _add_paving() -> void:
	var places: Array[Vector3] = []
	for row in range(-75, 75):
		for column in range(-65, 65):
			var at := Vector2(column + 0.5 * (row & 1), row * 0.87) * 0.56
			if _is_paved(at):
				places.append(Vector3(at.x, 0, at.y))
	var slab := _cone(0.25, 0.29, 0.06, 7)
	_scatter(slab, _material("solid"), places, Vector2(0.85, 1.1), Color(0.27, 0.25, 0.22))


func _add_forest() -> void:
	var places := _places(1500, 50, 420).filter(func(at: Vector3) -> bool:
		return at.y < TREE_LINE and _wave(Vector2(at.x, at.z), 120) > -0.1)
	var boughs := SurfaceTool.new()
	for tier in 6:
		var turned := Transform3D(Basis(Vector3.UP, tier), Vector3(0, 2.6 + 1.25 * tier, 0))
		boughs.append_from(_cone(0, 2.5 - 0.36 * tier, 2.8 - 0.15 * tier, 8), 0, turned)
	var sizes := Vector2(0.6, 1.4)
	_scatter(boughs.commit(), _material("foliage"), places, sizes, Color(0.04, 0.11, 0.05))
	_scatter(_cone(0.15, 0.3, 5, 5), _material("solid"), places, sizes, Color(0.1, 0.06, 0.04))


# Denser toward the middle, and off the paths.
func _places(tries: int, nearest: float, farthest: float) -> Array[Vector3]:
	var places: Array[Vector3] = []
	for _try in tries:
		var far := lerpf(nearest, farthest, pow(_dice.randf(), 1.3))
		var at := Vector2.from_angle(_dice.randf() * TAU) * far
		if not _is_paved(at):
			places.append(Vector3(at.x, _height(at), at.y))
	return places


func _scatter(mesh: Mesh, material: Material, places: Array, sizes: Vector2,
		color: Color) -> MultiMeshInstance3D:
	var many := MultiMesh.new()
	many.transform_format = MultiMesh.TRANSFORM_3D
	many.use_colors = true
	many.mesh = mesh
	many.instance_count = places.size()
	for index in places.size():
		var size := lerpf(sizes.x, sizes.y, pow(_dice.randf(), 2))
		var turn := Basis(Vector3.UP, _dice.randf() * TAU).scaled(Vector3.ONE * size)
		many.set_instance_transform(index, Transform3D(turn, places[index]))
		many.set_instance_color(index, Color(color * _dice.randf_range(0.7, 1.3), 1))
	var node := MultiMeshInstance3D.new()
	node.multimesh = many
	node.material_override = material
	add_child(node)
	return node


func _material(kind: String) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.vertex_color_use_as_albedo = true
	material.set_meta(&"almanac", kind)
	return material


func _cone(top: float, bottom: float, height: float, sides: int) -> Mesh:
	var cone := CylinderMesh.new()
	cone.top_radius = top
	cone.bottom_radius = bottom
	cone.height = height
	cone.radial_segments = sides
	cone.rings = 0
	cone.cap_bottom = false
	return cone


func _lump() -> Mesh:
	var ball := SphereMesh.new()
	ball.radial_segments = 7
	ball.rings = 4
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_smooth_group(-1)
	for corner in ball.get_faces():
		tool.add_vertex(corner * Vector3(2.2, 1.3, 1.7) * (1 + 0.6 * _noise.get_noise_3dv(corner)))
	tool.generate_normals()
	return tool.commit()


# Each blade has both faces, and is lit as the ground beneath it is.
func _tuft() -> Mesh:
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	tool.set_normal(Vector3.UP)
	for blade in 5:
		var out := Vector3.RIGHT.rotated(Vector3.UP, blade * 2.4)
		var foot := out * _dice.randf_range(0.03, 0.2)
		var half := out.cross(Vector3.UP) * 0.02
		var tip := foot * 1.7 + Vector3.UP * _dice.randf_range(0.15, 0.34)
		for corner: Vector3 in [foot - half, tip, foot + half, foot + half, tip, foot - half]:
			tool.add_vertex(corner)
	return tool.commit()
