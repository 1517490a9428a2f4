# Writes OUTPUT, which defines embedded_files() of MODULE/embedded.h from the data files in FOLDER.
file(GLOB_RECURSE tables RELATIVE "${FOLDER}" "${FOLDER}/*.toml" "${FOLDER}/*.sb")
list(SORT tables)
set(rows "")
foreach(table IN LISTS tables)
  file(READ "${FOLDER}/${table}" text)
  string(APPEND rows "    {\"${table}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"${MODULE}/embedded.h\"
namespace stashbase::${MODULE} {
std::span<const EmbeddedFile> embedded_files() {
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}
}
")
