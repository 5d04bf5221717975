coach-tutorial-off-script = The tutorial does not go on with { $move } here.
