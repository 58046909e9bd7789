extends "suite.gd"

const WARNINGS := "debug/gdscript/warnings/"
const WARN := 1
const ERROR := 2


func _scripts_in(folder: String) -> Array[String]:
	var found: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			found.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		found.append_array(_scripts_in(folder.path_join(inner)))
	return found


func test_every_script_is_typed_and_has_no_warnings() -> void:
	for setting in ProjectSettings.get_property_list():
		var value: Variant = ProjectSettings.get_setting(setting.name)
		if setting.name.begins_with(WARNINGS) and value is int and value == WARN:
			ProjectSettings.set_setting(setting.name, ERROR)
	ProjectSettings.set_setting(WARNINGS + "untyped_declaration", ERROR)
	# By default, add-ons are spared.
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	ProjectSettings.settings_changed.emit()
	var paths := _scripts_in("res://addons/almanac") + _scripts_in("res://demo")
	expect(paths.size() > 20)
	for path in paths:
		var script: GDScript = load(path)
		expect(script.reload(true) == OK, path)
