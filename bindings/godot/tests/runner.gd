extends SceneTree
## Runs the _ready of the script that is named after "--" to its end, awaits and all.


func _initialize():
	var node = load(OS.get_cmdline_user_args()[0]).new()
	await node._ready()
	node.free()
	quit()
