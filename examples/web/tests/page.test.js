// One file for Node to run, so that the scenarios share a browser. Build the page first.
import "./keeping.js";
import "./playing.js";
import "./screens.js";
import "./studying.js";
