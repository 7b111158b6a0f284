#include "lsp/Editor.h"
#include "support/Files.h"
#include "support/Stock.h"
#include <gmock/gmock.h>

using namespace padlint;
using namespace padlint::test;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

void expectMarks(const std::string &method, const std::string &text) {
  Editor editor(text);
  EXPECT_EQ(editor.mark(editor.ask(method)), replaced(text, "¦", ""));
}

TEST(Navigation, WorksInUnknownAndBrokenText) {
  expectMarks("definition", R"(util.func @f(«%x»: f32) {
  %y = arith.addf %x,
  acme.use ¦%x
})");
  expectMarks("references", R"(util.func @f(%x: f32) {
  «%y»:2 = acme.make %x
  %z = arith.addf «%¦y»#1,
  acme.use «%y»#0
}
util.func @g(%y: f32) {
})");
  expectMarks("definition", "«util.func private @f»()\n"
                            "util.func @g() {\n  util.call @¦f()\n}");
  expectMarks("documentHighlight",
              "«#a» = #acme.thing<1>\nacme.op {x = «#¦a»}\n// -----\n#a = 1");
}

TEST(Navigation, TellsDefinitionsFromUses) {
  Editor editor(replaced(hoistedPad, "%zero", "¦%zero"));
  Json highlights = editor.ask("documentHighlight");
  EXPECT_EQ(highlights[0]["kind"], 3);
  EXPECT_EQ(highlights[1]["kind"], 2);
  EXPECT_EQ(editor.mark(editor.ask(
                "references", {{"context", {{"includeDeclaration", false}}}})),
            replaced(hoistedPad, "yield %zero", "yield «%zero»"));
}

TEST(Navigation, FindsARelativeSourceAboveTheFile) {
  TemporaryFolder folder;
  std::string source = folder.write("src/model.py", "");
  Editor editor(
      R"(%c = arith.¦constant 0 : i8 loc(fused["src/model.py":3:7, "gone.py":1:1]))",
      {.uri = lsp::uriOf(folder.path("out/model.mlir"))});
  Json places = editor.ask("definition");
  EXPECT_THAT(each(places, "uri"), ElementsAre(lsp::uriOf(source)));
  EXPECT_EQ(places[0]["range"]["start"], lsp::toJson(Position{2, 6}));
}

TEST(Symbols, NestByChunkAndModule) {
  std::string text = R"(// -----// IR Dump After CSE (cse) //----- //
module {
  util.func @f() {
  }
}
// -----// IR Dump After Inliner (inline) //----- //
memref.global @g : memref<f32>
)";
  Json tree =
      Editor(text, {.capabilities = R"({"textDocument":{"documentSymbol":
      {"hierarchicalDocumentSymbolSupport":true}}})"})
          .ask("documentSymbol");
  EXPECT_THAT(
      each(tree, "name"),
      ElementsAre("IR Dump After CSE (cse)", "IR Dump After Inliner (inline)"));
  EXPECT_EQ(tree[0]["children"][0]["children"][0]["kind"],
            llvm::lsp::SymbolKind::Function);
  Json flat = Editor(text).ask("documentSymbol");
  EXPECT_EQ(flat[2]["name"], "f");
  EXPECT_EQ(flat[2]["containerName"], "<builtin.module>");
  EXPECT_EQ(
      each(Editor(byteOrderMark.str() + "\n" + text).ask("documentSymbol"),
           "name"),
      each(flat, "name"));
}

const std::string renamable = R"(#map = affine_map<(d0) -> (d0)>
#other = affine_map<(d0) -> (d0)>
func.func private @g() -> (index, index)
func.func @f(%x: index) {
  %r:2 = call @g() : () -> (index, index)
  scf.for %i = %x to %r#0 step %r#1 {
    %inner = affine.apply #map(%i)
  }
  scf.for %j = %x to %x step %x {
  }
  cf.br ^next
^next:
  cf.br ^last
^last:
  return
}
func.func private @h(%elsewhere: index) {
  return
}
)";

/// The new text, or the reason for refusing.
std::string renamed(const std::string &name, const std::string &newName) {
  Editor editor(replaced(renamable, name, "¦" + name));
  Json response = editor.call("textDocument/rename", {{"newName", newName}});
  if (response.contains("error"))
    return response["error"]["message"];
  std::string text = editor.after(response["result"]);
  EXPECT_EQ(stockErrors(text), "");
  return text;
}

TEST(Rename, ChangesEveryMention) {
  auto everywhere = [](llvm::StringRef from, llvm::StringRef to) {
    return llvm::join(llvm::split(renamable, from), to);
  };
  EXPECT_EQ(renamed("%r#0", "pair"), everywhere("%r", "%pair"));
  EXPECT_EQ(renamed("%x", "%elsewhere"), everywhere("%x", "%elsewhere"));
  EXPECT_EQ(renamed("%j", "%i"), everywhere("%j", "%i"));
  EXPECT_EQ(renamed("%x", "x"), renamable);
  EXPECT_EQ(renamed("^next", "7"), everywhere("^next", "^7"));
  EXPECT_EQ(renamed("#map", "#same"), everywhere("#map", "#same"));
  EXPECT_EQ(renamed("@g", "two words"), everywhere("@g", "@\"two words\""));
}

TEST(Rename, RefusesClashes) {
  EXPECT_EQ(renamed("%x", "inner"), "'%inner' is already defined on line 7");
  for (auto [name, taken] : {std::pair("%i", "x"),
                             {"%r", "x"},
                             {"%inner", "i"},
                             {"^next", "last"},
                             {"@g", "@\"h\""},
                             {"#map", "other"}})
    EXPECT_THAT(renamed(name, taken), HasSubstr("already defined")) << name;
}

TEST(Rename, RefusesWhatMlirWouldNot) {
  for (auto [name, wrong] : {std::pair("%x", "0_new"),
                             {"%x", "a b"},
                             {"%x", ""},
                             {"%x", "@y"},
                             {"#map", "a.b"},
                             {"@g", "a\"b"}})
    EXPECT_THAT(renamed(name, wrong), HasSubstr("not a name")) << wrong;
  EXPECT_THAT(renamed("scf.for", "x"), HasSubstr("there is no"));
}

TEST(Rename, IsPreparedOnNamesOnly) {
  Editor editor(replaced(renamable, "%r#1", "%¦r#1"));
  EXPECT_EQ(editor.mark(Json::array({editor.ask("prepareRename")})),
            replaced(renamable, "%r#1", "«%r»#1"));
  EXPECT_EQ(Editor(replaced(renamable, "step", "st¦ep")).ask("prepareRename"),
            nullptr);
}

TEST(Rename, ReachesASymbolInGenericForm) {
  std::string text =
      R"("func.func"() <{sym_name = "f", function_type = () -> ()}> ({
  "func.call"() <{callee = @¦f}> : () -> ()
  "func.return"() : () -> ()
}) : () -> ())";
  Editor editor(text);
  EXPECT_EQ(editor.after(editor.ask("rename", {{"newName", "g"}})),
            replaced(replaced(text, "@¦f", "@g"), "\"f\"", "\"g\""));
}

} // namespace
