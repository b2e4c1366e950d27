# Fills a manual page's TEMPLATE with what PROGRAM says to --help, and writes it to PAGE.
#   @OPTIONS@   the program's own arguments and options
#   @COMMANDS@  a section for each command that it lists
cmake_minimum_required(VERSION 3.25)
set(ENV{LANGUAGE} en)
set(ENV{LC_ALL} C.UTF-8)

function(read_help result)
    execute_process(COMMAND "${PROGRAM}" ${ARGN} --help OUTPUT_VARIABLE text
        COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(to_roff result text)
    string(REPLACE "\\" "\\e" text "\n${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n( *)([.'])" "\n\\1\\\\&\\2" text "${text}")
    # Qt lists a term and its meaning in two columns, and wraps the meaning within the second.
    string(REGEX REPLACE "\n       +" "\n" text "${text}")
    string(REGEX REPLACE "\n  (([^ \n]+ )*[^ \n]+)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n(Options|Arguments):\n" "\n" text "${text}")
    string(REGEX REPLACE "\nUsage: ([^\n]*)" "\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE " *\n\n+" "\n.PP\n" text "${text}")
    string(REPLACE ".PP\n.TP" ".TP" text "${text}")
    string(STRIP "${text}" text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
string(REGEX MATCH "\nOptions:\n.*" options "${overview}")
to_roff(OPTIONS "${options}")

string(REGEX MATCHALL "\n  [a-z]+ " commands "${overview}")
foreach(command IN LISTS commands)
    string(STRIP "${command}" command)
    read_help(help ${command})
    to_roff(section "${help}")
    string(APPEND COMMANDS ".SS ${command}\n${section}\n")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)

string(TIMESTAMP DATE "%Y-%m-%d" UTC)
configure_file("${TEMPLATE}" "${PAGE}" @ONLY)
file(TOUCH "${PAGE}")
