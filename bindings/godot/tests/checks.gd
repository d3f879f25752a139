extends Node
## What the two suites share. Each runs its functions whose names begin with test_.

var passed := 0
var tree: SceneTree = Engine.get_main_loop()


func _ready():
	for method in get_method_list():
		if method.name.begins_with("test_"):
			await call(method.name)
	print("%d passed" % passed)


func same(got, wanted):
	if typeof(wanted) == TYPE_ARRAY:
		got = Array(got)
	if got == wanted:
		passed += 1
	else:
		push_error("got %s, but wanted %s" % [got, wanted])


func refused(object, status, words):
	same(object.status(), status)
	same(words if words in object.error_message() else object.error_message(), words)


func after(rules, moves):
	var game = GridRulesGame.create(rules)
	same(game.read_moves(moves), OK)
	return game


## For calls that report to the debugger, which would otherwise fail the run.
func silently(work):
	Engine.print_error_messages = false
	var answer = work.call()
	Engine.print_error_messages = true
	return answer
