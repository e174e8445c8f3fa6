"""The screens of a class: the way in, a student's, and the teacher's."""
