# Writes OUTPUT, which defines embedded_files() of PLACE/embedded.h from FILES. Each is named by its
# path below one of FOLDERS.
set(rows "")
list(SORT FILES)
foreach(file IN LISTS FILES)
  file(READ "${file}" text)
  foreach(folder IN LISTS FOLDERS)
    string(REPLACE "${folder}/" "" file "${file}")
  endforeach()
  string(APPEND rows "    {\"${file}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
string(REPLACE "/" "::" namespace "${PLACE}")
file(WRITE "${OUTPUT}" "#include \"${PLACE}/embedded.h\"
namespace stashbase::${namespace} {
std::span<const EmbeddedFile> embedded_files() {
  using std::string_view_literals::operator\"\"sv;
  static constexpr EmbeddedFile files[] = {
${rows}  };
  return files;
}
}
")
