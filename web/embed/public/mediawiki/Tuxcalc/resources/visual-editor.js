// Teaches VisualEditor the tag. Its editor for unknown tags cannot add an attribute, and blanks a tag that has no body.
var keys = ["a", "view", "a.level", "b", "b.level", "move", "trainer", "place", "rules", "link"];

function Model() {
  Model.super.apply(this, arguments);
}
OO.inheritClass(Model, ve.dm.MWBlockExtensionNode);
Model.static.name = "tuxcalc";
Model.static.extensionName = "tuxcalc";
ve.dm.modelRegistry.register(Model);

function View() {
  View.super.apply(this, arguments);
}
OO.inheritClass(View, ve.ce.MWBlockExtensionNode);
View.static.name = "tuxcalc";
View.static.primaryCommandName = "tuxcalc";
View.static.rendersEmpty = true;
View.static.getDescription = function (model) {
  var attributes = model.getAttribute("mw").attrs || {};
  return [attributes.a, attributes.move, attributes.trainer, attributes.place, attributes.view]
    .filter(Boolean)
    .join(", ");
};
ve.ce.nodeFactory.register(View);

function Inspector() {
  Inspector.super.apply(this, arguments);
}
OO.inheritClass(Inspector, ve.ui.MWLiveExtensionInspector);
Inspector.static.name = "tuxcalc";
Inspector.static.title = mw.msg("tuxcalc-editor-title");
Inspector.static.modelClasses = [Model];
Inspector.static.allowedEmpty = true;
Inspector.static.selfCloseEmptyBody = true;
ve.ui.windowFactory.register(Inspector);

Inspector.prototype.initialize = function () {
  Inspector.super.prototype.initialize.call(this);
  // The box for the tag's body, which means nothing.
  this.input.toggle(false);
  this.$fields = $("<div>").prependTo(this.form.$element);
};

/** A field for each common key, and for any other that this tag has. */
Inspector.prototype.showFields = function () {
  var attributes = this.selectedNode.getAttribute("mw").attrs || {};
  this.$fields.empty();
  this.fields = OO.simpleArrayUnion(keys, Object.keys(attributes)).map(function (key) {
    var label = mw.message("tuxcalc-key-" + key);
    var hint = mw.message("tuxcalc-hint-" + key);
    var input = new OO.ui.TextInputWidget({
      value: attributes[key],
      placeholder: hint.exists() ? hint.text() : "",
      readOnly: this.isReadOnly(),
    });
    input.on("change", this.onChangeHandler);
    this.$fields.append(new OO.ui.FieldLayout(input, { label: label.exists() ? label.text() : key }).$element);
    return { key: key, input: input, given: attributes[key] };
  }, this);
};

Inspector.prototype.getSetupProcess = function (data) {
  this.fields = [];
  return Inspector.super.prototype.getSetupProcess.call(this, data).next(function () {
    this.showFields();
    this.updateActions();
  }, this);
};

Inspector.prototype.getReadyProcess = function (data) {
  return Inspector.super.prototype.getReadyProcess.call(this, data).next(function () {
    this.fields[0].input.focus();
  }, this);
};

// The preview waits a second after a key, by when the form may be closed.
Inspector.prototype.updatePreview = function () {
  if (this.selectedNode) Inspector.super.prototype.updatePreview.call(this);
};

Inspector.prototype.updateMwData = function (mwData) {
  Inspector.super.prototype.updateMwData.call(this, mwData);
  mwData.attrs = mwData.attrs || {};
  this.fields.forEach(function (field) {
    var value = field.input.getValue();
    // An attribute that was written empty, such as `full`, stays.
    if (value !== "" || field.given === "") mwData.attrs[field.key] = value;
    else delete mwData.attrs[field.key];
  });
};

function ContextItem() {
  ContextItem.super.apply(this, arguments);
}
OO.inheritClass(ContextItem, ve.ui.LinearContextItem);
ContextItem.static.name = "tuxcalc";
ContextItem.static.icon = "mathematics";
ContextItem.static.label = Inspector.static.title;
ContextItem.static.modelClasses = [Model];
ContextItem.static.commandName = "tuxcalc";
ContextItem.prototype.getDescription = function () {
  return View.static.getDescription(this.model);
};
ve.ui.contextItemFactory.register(ContextItem);

function InsertTool() {
  InsertTool.super.apply(this, arguments);
}
OO.inheritClass(InsertTool, ve.ui.FragmentInspectorTool);
InsertTool.static.name = "tuxcalc";
InsertTool.static.group = "object";
InsertTool.static.icon = "mathematics";
InsertTool.static.title = Inspector.static.title;
InsertTool.static.modelClasses = [Model];
InsertTool.static.commandName = "tuxcalc";
ve.ui.toolFactory.register(InsertTool);

ve.ui.commandRegistry.register(
  new ve.ui.Command("tuxcalc", "window", "open", { args: ["tuxcalc"], supportedSelections: ["linear"] })
);
