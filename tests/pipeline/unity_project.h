/* Small Unity projects for tests. Unity writes block style, but flow style says the same. */
#ifndef TEST_PIPELINE_UNITY_PROJECT_H
#define TEST_PIPELINE_UNITY_PROJECT_H

#include "pipeline/helpers.h"

#define UNITY_START "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
#define OBJECT(class, id, type, fields) "--- !u!" #class " &" #id "\n" type ": {" fields "}\n"
#define REF(id) "{fileID: " #id "}"

/* The project has the clips a, b and c, which loop and last a second, and the sprites 1 to 4. */
#define CLIP(name) "{fileID: 7400000, guid: clip_" #name ", type: 2}"
#define SPRITE(id) "{fileID: " #id ", guid: sheet, type: 3}"

/* One layer, whose machine is object 1, and the parameters x, y, count, on and go. */
#define PARAMETERS                                                                                 \
    "m_AnimatorParameters: [{m_Name: x, m_Type: 1}, {m_Name: y, m_Type: 1}, "                      \
    "{m_Name: count, m_Type: 3}, {m_Name: on, m_Type: 4}, {m_Name: go, m_Type: 9}]"
#define CONTROLLER                                                                                 \
    OBJECT(91, 9100000, "AnimatorController",                                                      \
           PARAMETERS ", m_AnimatorLayers: [{m_Name: Base, m_StateMachine: {fileID: 1}}]")

#define MACHINE(id, name, start, fields)                                                           \
    OBJECT(1107, id, "AnimatorStateMachine",                                                       \
           "m_Name: " name ", m_DefaultState: {fileID: " #start "}, " fields)
#define CHILD(id) "{m_State: {fileID: " #id "}}"
#define STATE(id, name, motion, fields)                                                            \
    OBJECT(1102, id, "AnimatorState", "m_Name: " name ", m_Motion: " motion ", " fields)
#define TRANSITION(id, to, fields)                                                                 \
    OBJECT(1101, id, "AnimatorStateTransition", "m_DstState: {fileID: " #to "}, " fields)
#define TEST(mode, name, value)                                                                    \
    "{m_ConditionMode: " #mode ", m_ConditionEvent: " name ", m_EventTreshold: " #value "}"
#define WHEN(mode, name, value) "m_Conditions: [" TEST(mode, name, value) "]"

/* A controller with the one state S. */
#define PLAYING(motion)                                                                            \
    CONTROLLER MACHINE(1, "Base", 2, "m_ChildStates: [" CHILD(2) "]") STATE(2, "S", motion, "")

/* Writes Assets/NAME and its .meta file. */
void unity_write_asset(const char *name, const char *guid, const char *objects);

/* `fields` may have curves and events. */
void unity_write_clip(const char *name, double seconds, bool loops, const char *fields);

/* Writes the project, with `objects` as Assets/Hero/Hero.controller. */
void unity_write_project(const char *objects);

/* Imports that controller into out/. */
test_run unity_run_import(void);

/* Both, which must succeed. Gives the warnings. */
const char *unity_imported(const char *objects);

#endif
