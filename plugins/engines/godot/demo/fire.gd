extends Node3D
# A flame that leans with the climate's wind.

var _phase := randf() * TAU


func _process(delta: float) -> void:
	_phase += delta
	var observer := AlmanacObserver.find_for(self)
	var wind := observer.get_wind().limit_length(12) if observer else Vector3.ZERO
	var flicker := 1 + 0.12 * sin(_phase * 11) + 0.08 * sin(_phase * 23)
	var lean := global_basis.orthonormalized().inverse() * wind * 0.04
	$Tongues.basis = Basis(Vector3.RIGHT, Vector3.UP * flicker + lean, Vector3.BACK)
	$Light.light_energy = 1.2 * flicker
