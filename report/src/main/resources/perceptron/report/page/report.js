import { pageData } from "page/dom.js";
import { Stage } from "page/stage.js";

new Stage().show(pageData());
