cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

find_package(Caracole 0.1 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Caracole::solver)
